package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import org.shiftlens.settings.Choice;

/**
 * A figure of one holder that a closed month would now have otherwise.
 *
 * @param closed as it stands, with the differences that are booked already
 */
public record Difference(int holder, YearMonth month, What what, double closed, double now) {
  /** The figures that are compared: in milliseconds up to the closing, and from there in days. */
  public enum What implements Choice {
    OPENING,
    WORKED,
    NIGHT,
    SUNDAY,
    HOLIDAY,
    BALANCE,
    BOOKED,
    OVER_CEILING,
    CLOSING,
    CARRIED,
    VACATION,
    SICKNESS,
    /** Planned days with leave that was entered since. */
    NEW_LEAVE,
    /** The same while the month's records are not open, without which it cannot be counted. */
    UNCOUNTED_LEAVE;

    public boolean inHours() {
      return compareTo(CLOSING) <= 0;
    }
  }
}
