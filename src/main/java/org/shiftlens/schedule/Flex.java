package org.shiftlens.schedule;

import org.shiftlens.time.Millis;

/**
 * What makes an occurrence a frame, in which some hours are due at any time.
 *
 * @param target net of breaks
 * @param coreFrom an instant; equal to {@code coreTo} where there is no core time
 * @param framed false if the occurrence only stands for its date, and all that day's work counts
 * @param optional whether the person may stay away, and work the hours on other days
 */
public record Flex(long target, long coreFrom, long coreTo, boolean framed, boolean optional) {
  private static final long NOON = 12 * Millis.HOUR;

  public boolean hasCore() {
    return coreFrom < coreTo;
  }

  /**
   * The part of a target that falls between two times of day, when a holiday takes the rest. The
   * working day is taken to have its middle at noon, so that half a holiday leaves half the target.
   */
  public static long partOf(long target, long clockFrom, long clockTo) {
    long start = NOON - target / 2;
    return Math.max(0, Math.min(start + target, clockTo) - Math.max(start, clockFrom));
  }
}
