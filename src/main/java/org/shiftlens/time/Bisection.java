package org.shiftlens.time;

import java.util.function.IntPredicate;

/** Binary search by a condition. */
public final class Bisection {
  private Bisection() {}

  /** The first index at which a condition holds that then goes on holding, or {@code end}. */
  public static int first(int start, int end, IntPredicate holds) {
    while (start < end) {
      int middle = (start + end) >>> 1;
      if (holds.test(middle)) {
        end = middle;
      } else {
        start = middle + 1;
      }
    }
    return start;
  }

  /** The same for the first value above a bound. A search in a tight loop cannot afford a call. */
  public static int firstAbove(long[] ascending, int start, int end, long bound) {
    while (start < end) {
      int middle = (start + end) >>> 1;
      if (ascending[middle] > bound) {
        end = middle;
      } else {
        start = middle + 1;
      }
    }
    return start;
  }
}
