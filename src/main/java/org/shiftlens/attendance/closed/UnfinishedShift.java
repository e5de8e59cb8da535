package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.shiftlens.records.punches.Direction;

/**
 * A shift in the middle of which a month's log ended, so that the month was closed without it. The
 * next month's log completes it.
 *
 * @param day of its first punch
 * @param due the time that was counted as due on that day, which lacks this shift's
 * @param punches in order of time
 */
public record UnfinishedShift(LocalDate day, Duration due, List<Punch> punches) {
  public UnfinishedShift {
    punches = List.copyOf(punches);
  }

  /** As the log had it. */
  public record Punch(Instant time, Direction direction) {}
}
