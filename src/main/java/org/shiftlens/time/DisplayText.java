package org.shiftlens.time;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.shiftlens.text.Language;

/** Dates, times and durations as people read them on screen, in the current locale. */
public final class DisplayText {
  private static final Map<Locale, DateTimeFormatter> DATE_FORMATS = new ConcurrentHashMap<>();

  private DisplayText() {}

  /** The locale's numeric date pattern at a fixed width, such as {@code dd.MM.yyyy}. */
  public static String datePattern(Locale locale) {
    return DateTimeFormatterBuilder.getLocalizedDateTimePattern(
            FormatStyle.SHORT, null, java.time.chrono.IsoChronology.INSTANCE, locale)
        .replaceAll("y+", "yyyy")
        .replaceAll("M+", "MM")
        .replaceAll("d+", "dd");
  }

  public static String date(LocalDate date) {
    return DATE_FORMATS
        .computeIfAbsent(
            Language.locale(), locale -> DateTimeFormatter.ofPattern(datePattern(locale), locale))
        .format(date);
  }

  /** Such as "May 2026". */
  public static String month(YearMonth month) {
    return DateTimeFormatter.ofPattern("LLLL yyyy", Language.locale()).format(month);
  }

  public static String range(DateRange range) {
    return date(range.first()) + " – " + date(range.last());
  }

  /** A time on the 24-hour clock, with seconds only where there are some. */
  public static String time(long millis) {
    String text = IsoText.of(Stamps.time(millis));
    return millis % Millis.MINUTE == 0 ? text.substring(0, text.length() - ":00".length()) : text;
  }

  public static String stamp(long stamp) {
    long wall = Stamps.wall(stamp);
    if (Stamps.kind(stamp) == Stamps.Kind.TIME) {
      return time(wall);
    }
    String date = date(LocalDate.ofEpochDay(Millis.dayOf(wall)));
    return Stamps.kind(stamp) == Stamps.Kind.DATE
        ? date
        : date + " " + time(Millis.timeOfDay(wall));
  }

  /** As in a setting, which is typed that way. A figure follows the user's {@link HoursFormat}. */
  public static String hoursAndMinutes(long millis) {
    return HoursFormat.MINUTES.text(millis);
  }
}
