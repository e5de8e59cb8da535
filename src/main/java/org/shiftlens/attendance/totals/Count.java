package org.shiftlens.attendance.totals;

import java.util.function.IntToLongFunction;
import org.shiftlens.analysis.Measure;
import org.shiftlens.analysis.Totalling;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.settings.Choice;

/** What totals count among the days. Unlike a figure, it is derived, and no day lists it. */
public enum Count implements Measure, Choice {
  INCOMPLETE_DAYS,
  ABSENT_DAYS,
  DAYS_WORKED,
  DAYS_LATE,
  DAYS_LEFT_EARLY,
  UNSCHEDULED_DAYS,
  DAYS_WITH_GAP,
  RULES_BROKEN,
  CORRECTIONS;

  @Override
  public Unit unit() {
    return Unit.COUNT;
  }

  @Override
  public Totalling totalling() {
    return Totalling.SUM;
  }

  /** What each counted day adds. */
  IntToLongFunction ofDay(DayRows days, CorrectionLog corrections) {
    return switch (this) {
      case INCOMPLETE_DAYS -> found(days, Finding.INCOMPLETE.bit());
      case ABSENT_DAYS -> found(days, Finding.ABSENT.bit());
      case DAYS_WORKED -> row -> days.get(Figure.WORKED, row) > 0 ? 1 : 0;
      case DAYS_LATE -> found(days, Finding.LATE.bit());
      case DAYS_LEFT_EARLY -> found(days, Finding.LEFT_EARLY.bit());
      case UNSCHEDULED_DAYS -> found(days, Finding.UNSCHEDULED.bit());
      case DAYS_WITH_GAP -> found(days, Finding.GAP.bit());
      case RULES_BROKEN -> found(days, Finding.RULES);
      case CORRECTIONS -> row -> corrections.on(row).size();
    };
  }

  private static IntToLongFunction found(DayRows days, int findings) {
    return row -> Integer.bitCount(days.counted(row) & findings);
  }
}
