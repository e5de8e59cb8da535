package org.shiftlens.time;

import java.time.LocalDate;
import java.time.MonthDay;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the days of one column that name no year: {@code 06.05.}, {@code 25/12}, {@code 1 May}. */
public final class YearlyDays {
  /** A leap year, so that every day exists in it. */
  public static final int YEAR = 2000;

  /** Without its last dot, 1.1 may be what a spreadsheet left of 1.10. */
  private static final Pattern DOTTED =
      Pattern.compile("(\\d{1,2}\\. ?)(?:(\\d{1,2})\\.|(\\d\\d))");

  private static final Pattern IN_EITHER_ORDER = Pattern.compile("\\d{1,2}[/-]\\d{1,2}");
  private static final Pattern ISO = Pattern.compile("--\\d\\d-\\d\\d");

  private final @Nullable DateOrder order;

  private YearlyDays(@Nullable DateOrder order) {
    this.order = order;
  }

  public static YearlyDays in(DateOrder order) {
    return new YearlyDays(order);
  }

  /** The order of 06/05 is that which the other texts prove. */
  public static YearlyDays among(Collection<String> texts) {
    TimeText parser = new TimeText(DateOrder.DMY);
    Set<TimeText.OrderHint> hints = EnumSet.noneOf(TimeText.OrderHint.class);
    for (String text : texts) {
      parser.parse(IN_EITHER_ORDER.matcher(text).matches() ? withYear(text) : text);
      hints.add(parser.hint());
    }
    boolean dayFirst = hints.contains(TimeText.OrderHint.DAY_FIRST);
    return new YearlyDays(
        dayFirst == hints.contains(TimeText.OrderHint.MONTH_FIRST)
            ? null
            : dayFirst ? DateOrder.DMY : DateOrder.MDY);
  }

  /** Whether a text is such a day in any order. */
  public static boolean isOne(String text) {
    return new YearlyDays(DateOrder.DMY).read(text).isPresent()
        || new YearlyDays(DateOrder.MDY).read(text).isPresent();
  }

  /** A spelling that means the same whatever stands beside it. */
  public static String spell(MonthDay day) {
    return String.format(Locale.ROOT, "%02d.%02d.", day.getDayOfMonth(), day.getMonthValue());
  }

  /** Empty for any other text, and where the order is open. */
  public Optional<MonthDay> read(String text) {
    TimeText parser = new TimeText(order == null ? DateOrder.DMY : order);
    long stamp = parser.parse(withYear(text));
    if (Stamps.kind(stamp) != Stamps.Kind.DATE
        || (order == null && parser.hint() == TimeText.OrderHint.EITHER)) {
      return Optional.empty();
    }
    return Optional.of(MonthDay.from(LocalDate.ofEpochDay(Millis.dayOf(Stamps.wall(stamp)))));
  }

  private static String withYear(String text) {
    Matcher dotted = DOTTED.matcher(text);
    if (dotted.matches()) {
      return dotted.replaceAll("$1$2$3.") + YEAR;
    }
    if (IN_EITHER_ORDER.matcher(text).matches()) {
      return text.replace('-', '/') + "/" + YEAR;
    }
    if (ISO.matcher(text).matches()) {
      return YEAR + text.substring(1);
    }
    return text.chars().anyMatch(Character::isLetter) ? text + " " + YEAR : "";
  }
}
