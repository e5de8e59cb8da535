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
}
