package org.shiftlens.attendance.days;

import java.util.ArrayList;
import java.util.List;
import org.shiftlens.time.DateRange;

/**
 * A day with planned time, as accounts see it. It may lie outside the period.
 *
 * @param vacation in days: the share of the plan, and half of that on a half holiday
 * @param sickness the same
 * @param due the plan less leave, in milliseconds
 */
public record PlannedDay(int day, double vacation, double sickness, long due) {
  /** Counts one person anew on any days, with the settings of a run. */
  public static List<PlannedDay> of(DayRows days, int person, DateRange range) {

    PersonDays own = new DayCount(days.requestOver(range)).count(person, List.of());

    List<PlannedDay> found = new ArrayList<>();
    for (int index = 0; index < own.size(); index++) {
      double planned = (double) own.get(Figure.PLANNED.ordinal(), index);
      if (planned > 0) {
        int day = (int) own.get(Fact.DAY.field(), index);
        double weight = days.workforce().plans().leaveWeight(person, day);
        found.add(
            new PlannedDay(
                day,
                weight * (double) own.get(Figure.VACATION.ordinal(), index) / planned,
                weight * (double) own.get(Figure.SICKNESS.ordinal(), index) / planned,
                (long) planned - own.get(Figure.LEAVE.ordinal(), index)));
      }
    }
    return found;
  }
}
