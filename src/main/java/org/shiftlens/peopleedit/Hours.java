package org.shiftlens.peopleedit;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Contract;
import org.shiftlens.schedule.DueHours;
import org.shiftlens.sheets.Format;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.time.Millis;

/**
 * Hours, kept as 38:30, which means the same whatever else the column holds.
 *
 * @param signed whether they may be a debt, and so any amount
 */
record Hours(HoursFormat format, boolean signed) implements Format {
  private static final Texts TEXTS = Texts.of(Hours.class);
  private static final Pattern TYPED =
      Pattern.compile(
          "([-−–+]?) ?((\\d{1,4})(?::([0-5]\\d)(?::([0-5]\\d))?|[.,](\\d+))?)(?: ?(?:"
              + Word.HOURS.pattern()
              + "))?");

  static String spell(long millis) {
    long seconds = Math.abs(millis) / Millis.SECOND;
    return String.format(
            Locale.ROOT, "%s%d:%02d", millis < 0 ? "-" : "", seconds / 3600, seconds / 60 % 60)
        + (seconds % 60 == 0 ? "" : String.format(Locale.ROOT, ":%02d", seconds % 60));
  }

  /** {@link Millis#NONE} for a text that is no hours. */
  static long millis(String text) {
    Matcher parts = TYPED.matcher(Names.fold(text));
    if (!parts.matches()) {
      return Millis.NONE;
    }
    long seconds =
        3600 * number(parts.group(3))
            + 60 * number(parts.group(4))
            + number(parts.group(5))
            + (parts.group(6) == null
                ? 0
                : Math.round(3600 * Double.parseDouble("0." + parts.group(6))));
    return (parts.group(1).matches("\\+?") ? 1 : -1) * seconds * Millis.SECOND;
  }

  @Override
  public String kept(String typed) {
    long millis = millis(typed);
    if (millis == Millis.NONE || (!signed && (millis < 0 || millis > Contract.LONGEST_WEEK))) {
      throw new Refusal(TEXTS.get(signed ? "notSignedHours" : "notWeeklyHours", typed));
    }
    String size = typed.replaceAll("[^\\d.,:]|\\.$", "");
    if (format == HoursFormat.MINUTES && DueHours.isDoubtful(size)) {
      throw new Refusal(
          TEXTS.get("doubtfulHours", typed, size.replaceAll("[.,]", ":"), spell(Math.abs(millis))));
    }
    return spell(millis);
  }

  @Override
  public String shown(String kept) {
    return !reads(kept) ? kept : signed ? format.signed(millis(kept)) : format.text(millis(kept));
  }

  @Override
  public boolean reads(String kept) {
    return millis(kept) != Millis.NONE && spell(millis(kept)).equals(kept);
  }

  @Override
  public int length() {
    return 8;
  }

  @Override
  public boolean isFigure() {
    return true;
  }

  @Override
  public String example() {
    return format.signed(-8 * Millis.HOUR);
  }

  private static long number(@Nullable String digits) {
    return digits == null ? 0 : Long.parseLong(digits);
  }
}
