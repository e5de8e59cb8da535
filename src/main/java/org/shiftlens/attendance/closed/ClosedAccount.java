package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.util.List;
import org.shiftlens.attendance.accounts.TimeAccount;
import org.shiftlens.attendance.accounts.VacationAccount;
import org.shiftlens.attendance.days.Figure;

/**
 * One person's closed month.
 *
 * @param person the cells of the person columns
 * @param booked with the differences from earlier months that were booked in this one
 * @param vacation of the year, as it stood at the month's end
 * @param nights work that began in the month and counts in the next, whose files will lack it
 */
public record ClosedAccount(
    List<String> person,
    Duration opening,
    Duration booked,
    VacationAccount vacation,
    MonthFacts facts,
    List<Night> nights,
    List<UnfinishedShift> unfinished) {
  public ClosedAccount {
    person = List.copyOf(person);
    nights = List.copyOf(nights);
    unfinished = List.copyOf(unfinished);
  }

  public TimeAccount time() {
    return new TimeAccount(
        opening.toMillis(),
        facts.total(Figure.BALANCE),
        booked.toMillis(),
        facts.overCeiling().toMillis());
  }
}
