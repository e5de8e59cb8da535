package org.shiftlens.attendance.people;

import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;

/**
 * When a leave is: the planned time that lies between the instants and belongs to one of the days.
 *
 * @param open whether the row gives no end, so that it has its first day unless an amount says more
 */
record LeaveSpan(long from, long to, int firstDay, int lastDay, boolean open) {
  /** No occurrence ends more days than this after the start of its own. */
  private static final int PLAN_REACH_DAYS = 5;

  static LeaveSpan ofDays(int firstDay, int lastDay, Zone zone) {
    return new LeaveSpan(zone.startOf(firstDay), endOf(lastDay, zone), firstDay, lastDay, false);
  }

  static LeaveSpan ofTimes(long from, long to) {
    return new LeaveSpan(from, to, Integer.MIN_VALUE, Integer.MAX_VALUE, false);
  }

  /** An instant after all that is planned on a day. */
  static long endOf(int lastDay, Zone zone) {
    return zone.startOf(lastDay + PLAN_REACH_DAYS);
  }

  boolean hasTimes() {
    return firstDay == Integer.MIN_VALUE || lastDay == Integer.MAX_VALUE;
  }

  /** The dates on which it starts and ends. */
  DateRange dates(Zone zone) {
    return DateRange.ofDays(
        zone.dayOf(from), lastDay == Integer.MAX_VALUE ? zone.dayOf(to - 1) : lastDay);
  }

  Leave.Entry as(int type, Leave.@Nullable Credit credit) {
    return new Leave.Entry(from, to, firstDay, lastDay, type, credit);
  }
}
