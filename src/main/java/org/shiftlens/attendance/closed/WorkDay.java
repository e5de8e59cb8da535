package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/**
 * A day of a closed month's last week, on which the next month's overtime depends.
 *
 * @param work as it counts
 * @param untimed further work, at no stated time
 * @param due the plan less leave
 */
public record WorkDay(LocalDate date, List<Stretch> work, Duration untimed, Duration due) {
  public WorkDay {
    work = List.copyOf(work);
  }

  /** Work without a break. */
  public record Stretch(Instant from, Instant to) {}
}
