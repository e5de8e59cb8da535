package org.shiftlens.timeline.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import org.shiftlens.settings.Choice;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;

/** The stretches of the calendar that one button shows. */
public enum Zoom implements Choice {
  DAY,
  WEEK,
  MONTH,
  ALL;

  private static final int MOST_DAYS_AT_FIRST = 10;
  private static final int MOST_BARS_ACROSS = 30;

  public DateRange around(LocalDate day, DateRange period) {
    return switch (this) {
      case DAY -> new DateRange(day, day);
      case WEEK -> new DateRange(day.with(DayOfWeek.MONDAY), day.with(DayOfWeek.SUNDAY));
      case MONTH -> new DateRange(day.withDayOfMonth(1), day.withDayOfMonth(day.lengthOfMonth()));
      case ALL -> period;
    };
  }

  /**
   * The whole period if it is short for its bars. Else its first month for bars that last days, and
   * for shorter ones its first week that has at least five of its days.
   */
  public static DateRange opening(DateRange period, long typicalBar) {
    if (period.dayCount()
        <= Math.max(MOST_DAYS_AT_FIRST, MOST_BARS_ACROSS * typicalBar / Millis.DAY)) {
      return period;
    }
    return (typicalBar > Millis.DAY ? MONTH : WEEK).around(period.first().plusDays(4), period);
  }
}
