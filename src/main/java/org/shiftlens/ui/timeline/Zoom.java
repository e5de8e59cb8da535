package org.shiftlens.ui.timeline;

import java.time.DayOfWeek;
import java.time.LocalDate;
import org.shiftlens.settings.Choice;
import org.shiftlens.time.DateRange;

/** The stretches of the calendar that one button shows. */
enum Zoom implements Choice {
  DAY,
  WEEK,
  MONTH,
  ALL;

  DateRange around(LocalDate day, DateRange period) {
    return switch (this) {
      case DAY -> new DateRange(day, day);
      case WEEK -> new DateRange(day.with(DayOfWeek.MONDAY), day.with(DayOfWeek.SUNDAY));
      case MONTH -> new DateRange(day.withDayOfMonth(1), day.withDayOfMonth(day.lengthOfMonth()));
      case ALL -> period;
    };
  }
}
