package org.shiftlens.attendance.days;

import java.time.LocalDate;
import java.util.LongSummaryStatistics;
import org.shiftlens.attendance.settings.Correction.Kind;
import org.shiftlens.attendance.settings.Finding;

/** What a day's plan and records suggest about its correction. */
public final class CorrectionHints {
  private CorrectionHints() {}

  /**
   * A lone time in the last third of the day's plan and records lacks its start; an earlier one its
   * end.
   */
  public static Kind likelyKind(DayRows days, int dayRow) {
    DaySpans spans = DaySpans.of(days, days.person(dayRow), days.day(dayRow));
    if (spans.looseEnds().size() == 0) {
      return Finding.OVERLAPPING.isIn(days.findings(dayRow)) ? Kind.STRIKE : Kind.WORK;
    }
    long lone = spans.looseEnds().from(0);
    return lone - spans.extent().getMin() > 2 * (spans.extent().getMax() - lone)
        ? Kind.CLOCK_IN
        : Kind.CLOCK_OUT;
  }

  /** The end of a night shift lies on the next date. */
  public static LocalDate clockOutDate(DayRows days, int person, int day) {
    LongSummaryStatistics extent = DaySpans.of(days, person, day).extent();
    return LocalDate.ofEpochDay(
        extent.getCount() == 0
            ? day
            : Math.max(day, days.workforce().zone().dayOf(extent.getMax() - 1)));
  }
}
