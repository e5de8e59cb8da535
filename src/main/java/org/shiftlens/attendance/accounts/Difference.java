package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.settings.Choice;

/**
 * A figure of one holder that a closed month would now have otherwise.
 *
 * @param closed as it stands, with the differences that are booked already
 * @param payType of a difference in pay
 */
public record Difference(
    int holder, YearMonth month, What what, double closed, double now, @Nullable PayType payType) {
  public Difference(int holder, YearMonth month, What what, double closed, double now) {
    this(holder, month, what, closed, now, null);
  }

  /** The name of the figure. */
  public String label() {
    return payType == null ? what.label() : what.label() + ": " + payType.label();
  }

  /** The figures that are compared: in milliseconds up to the closing, and from there in days. */
  public enum What implements Choice {
    PAY,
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
