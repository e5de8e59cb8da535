package org.shiftlens.attendance.closed;

import java.time.Instant;
import java.util.List;

/** A record as it was clocked, with its unpaid breaks. */
public record Night(Instant from, Instant to, List<Pause> breaks) {
  public Night {
    breaks = List.copyOf(breaks);
  }

  /** An unpaid break. */
  public record Pause(Instant from, Instant to) {}
}
