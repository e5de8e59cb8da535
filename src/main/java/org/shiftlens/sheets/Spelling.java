package org.shiftlens.sheets;

import java.time.LocalDate;
import java.time.MonthDay;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shiftlens.schedule.DueHours;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Language;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;
import org.shiftlens.time.YearlyDays;

/**
 * Times and dates as they are typed, and as edited tables keep them: {@code 07:30} and {@code
 * 2024-05-01}, which mean the same whatever else their column holds.
 */
public final class Spelling {
  private static final Texts TEXTS = Texts.of(Spelling.class);
  private static final Pattern CLOCK_WITHOUT_COLON = Pattern.compile("(\\d{1,2})[., ]([0-5]\\d)");
  private static final Pattern BARE_NUMBER = Pattern.compile("[\\d.,]+");

  private Spelling() {}

  /** The time of day of a kept text, or {@link Millis#NONE}. */
  public static long time(String kept) {
    return timeOf(new TimeText(DateOrder.DMY).parse(kept));
  }

  /** The day of a kept text, or {@link Millis#NONE}. */
  public static long day(String kept) {
    return dayOf(new TimeText(DateOrder.DMY).parse(kept));
  }

  public static String ofDay(long day) {
    return LocalDate.ofEpochDay(day).toString();
  }

  /** Takes 8, 830, 8.30, 8:30 pm and the like. */
  public static String typedTime(String typed) {
    Matcher clock = CLOCK_WITHOUT_COLON.matcher(typed);
    long stamp =
        new TimeText(DateOrder.DMY).parse(clock.matches() ? clock.replaceAll("$1:$2") : typed);
    if (stamp == TimeText.UNREADABLE) {
      stamp = TimeRole.TIME_OF_DAY.read(CodedColumn.of(List.of(Cell.ofText(typed)))).stamps()[0];
    }
    if (timeOf(stamp) == Millis.NONE) {
      throw new Refusal(TEXTS.get("notATime", typed));
    }
    return DisplayText.time(timeOf(stamp));
  }

  /** A length of time is kept as 7:42. */
  public static String ofHours(long millis) {
    return DisplayText.time(millis).replaceFirst("^0(?=\\d)", "");
  }

  /** Takes 8, 7:42, 7,7 and the like, up to a day. */
  public static String typedHours(String typed) {
    long hours =
        DueHours.of(
            time(typed) == Millis.NONE
                ? Cell.ofText(typed)
                : Cell.ofStamp(Stamps.time(time(typed))),
            Phrase.of(""));
    if (hours < 0 || hours > Millis.DAY || DueHours.isDoubtful(typed)) {
      throw new Refusal(TEXTS.get("notHours", typed));
    }
    return ofHours(hours);
  }

  /** Day and month are in the order in which dates are shown. */
  public static String typedDate(String typed) {
    boolean monthFirst = DisplayText.datePattern(Language.locale()).startsWith("M");
    long day = dayOf(new TimeText(monthFirst ? DateOrder.MDY : DateOrder.DMY).parse(typed));
    if (day == Millis.NONE) {
      throw new Refusal(TEXTS.get("notADate", typed, DisplayText.date(LocalDate.of(2025, 12, 24))));
    }
    return ofDay(day);
  }

  /** The day of every year that a kept text names. */
  public static Optional<MonthDay> yearly(String kept) {
    return YearlyDays.among(List.of()).read(kept);
  }

  /** As {@link #typedDate}, or a day without a year. */
  public static String typedHoliday(String typed) {
    boolean monthFirst = DisplayText.datePattern(Language.locale()).startsWith("M");
    return YearlyDays.in(monthFirst ? DateOrder.MDY : DateOrder.DMY)
        .read(typed)
        .map(YearlyDays::spell)
        .orElseGet(() -> typedDate(typed));
  }

  /** As {@link #settle}, for dates that may name no year. */
  public static Cells settleHolidays(Cells cells, Table table, int column, YearlyDays yearly) {
    Cells dated = settle(cells, table, column, TimeRole.DATE);
    return dated.withTexts(
        column,
        table.rowCount(),
        row ->
            yearly
                .read(table.cell(row, column).text())
                .map(YearlyDays::spell)
                .orElse(dated.row(row).get(column)));
  }

  /** The cells with one column of their table in the kept form, as far as it can be read. */
  public static Cells settle(Cells cells, Table table, int column, TimeRole role) {
    long[] stamps = role.read(table.column(column)).stamps();
    return cells.withTexts(
        column, stamps.length, row -> kept(stamps[row], cells.row(row).get(column), role));
  }

  private static String kept(long stamp, String text, TimeRole role) {
    if (role == TimeRole.DATE && dayOf(stamp) != Millis.NONE) {
      return ofDay(dayOf(stamp));
    }
    if (role == TimeRole.TIME_OF_DAY && dayOf(stamp) != Millis.NONE) {
      return DisplayText.time(Millis.timeOfDay(Stamps.wall(stamp)));
    }
    if (role == TimeRole.TIME_OF_DAY && timeOf(stamp) != Millis.NONE) {
      return DisplayText.time(timeOf(stamp));
    }
    // A number that its column left in doubt must not take on a meaning once its neighbours change.
    return BARE_NUMBER.matcher(text).matches() ? text + "?" : text;
  }

  private static long timeOf(long stamp) {
    long wall = Stamps.wall(stamp);
    return Stamps.kind(stamp) == Stamps.Kind.TIME && wall >= 0 && wall <= Millis.DAY
        ? wall
        : Millis.NONE;
  }

  private static long dayOf(long stamp) {
    return StampParts.statesDay(stamp) ? StampParts.day(stamp) : Millis.NONE;
  }
}
