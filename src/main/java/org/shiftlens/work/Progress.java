package org.shiftlens.work;

/** How slow work reports, and learns that it is no longer wanted. Any thread may call it. */
@FunctionalInterface
public interface Progress {
  Progress NONE = fraction -> {};

  /**
   * Reports the share done, from 0 to 1.
   *
   * @throws java.util.concurrent.CancellationException if the work should stop
   */
  void report(double fraction);

  /** The progress of one step, which fills the given stretch of this one. */
  default Progress part(double from, double to) {
    return fraction -> report(from + fraction * (to - from));
  }
}
