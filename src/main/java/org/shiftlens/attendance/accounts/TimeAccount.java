package org.shiftlens.attendance.accounts;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One month of a time account, in milliseconds. */
public record TimeAccount(long opening, long balance, long booked, long overCeiling) {
  /** With what lies over the ceiling cut off, if there is one. */
  static TimeAccount under(@Nullable Duration ceiling, long opening, long balance, long booked) {
    return new TimeAccount(
        opening,
        balance,
        booked,
        ceiling == null ? 0 : Math.max(0, opening + balance + booked - ceiling.toMillis()));
  }

  /** It opens the next month. */
  public long closing() {
    return opening + balance + booked - overCeiling;
  }
}
