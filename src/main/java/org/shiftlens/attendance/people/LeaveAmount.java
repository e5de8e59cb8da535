package org.shiftlens.attendance.people;

import java.util.Set;

/**
 * How much leave a row gives. What it does not say is zero.
 *
 * @param calendar whether {@code days} counts free days too
 * @param daily whether {@code millis} is for each day
 */
record LeaveAmount(double days, boolean calendar, long millis, boolean daily, Set<Half> halves) {
  /** The days that a mark halves. */
  enum Half {
    EACH,
    FIRST,
    LAST
  }

  boolean isStated() {
    return days > 0 || millis > 0 || !halves.isEmpty();
  }
}
