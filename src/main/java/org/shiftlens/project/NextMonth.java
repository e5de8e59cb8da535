package org.shiftlens.project;

import java.time.YearMonth;
import java.util.List;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DateRange;

/** What changes in a project from one month to the next. All else is its set-up, and stays. */
public final class NextMonth {
  /** The tables that a month may bring anew. */
  public static final List<Slot> SLOTS =
      List.of(Slot.INPUT, Slot.LEAVE, Slot.BOOKINGS, Slot.ROSTER, Slot.STAFF);

  private NextMonth() {}

  /** A period that was set becomes the first open month, or else the month after it. */
  public static Project withPeriod(Project project) {
    DateRange period = project.schedule().period();
    return period == null
        ? project
        : project.withSchedule(
            project
                .schedule()
                .withPeriod(
                    DateRange.of(
                        project
                            .accounts()
                            .firstOpen()
                            .orElse(YearMonth.from(period.last()).plusMonths(1)))));
  }

  /** With a period that holds all of a month, and the later days that were counted too. */
  public static Project countingAllOf(YearMonth month, DateRange counted, Project project) {
    DateRange whole = DateRange.of(month);
    return project.withSchedule(
        project
            .schedule()
            .withPeriod(
                DateRange.ofDays(whole.firstDay(), Math.max(whole.lastDay(), counted.lastDay()))));
  }
}
