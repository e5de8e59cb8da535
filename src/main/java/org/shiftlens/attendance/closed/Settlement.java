package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;

/**
 * One person's difference from a closed month, booked in the first month that was open. It goes
 * with the closed month, so that reopening that one counts nothing twice.
 *
 * @param taken days of vacation; so is {@code carried}
 * @param accepted what later runs are compared with
 */
public record Settlement(
    List<String> person,
    YearMonth bookedIn,
    Signature booked,
    Duration hours,
    double taken,
    double carried,
    MonthFacts accepted) {
  public Settlement {
    person = List.copyOf(person);
  }
}
