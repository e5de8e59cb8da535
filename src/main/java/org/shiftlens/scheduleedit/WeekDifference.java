package org.shiftlens.scheduleedit;

import org.shiftlens.time.Spans;

/**
 * What two weeks have in common, and what only one of them has.
 *
 * @param shown of the time that the weeks show
 * @param counted of the time that their weekly hours count
 */
public record WeekDifference(Parts shown, Parts counted) {
  /** Two sets of time, cut into three that do not overlap. */
  public record Parts(Spans common, Spans onlyFirst, Spans onlySecond) {
    static Parts of(Spans first, Spans second) {
      return new Parts(first.intersection(second), first.minus(second), second.minus(first));
    }
  }

  public static WeekDifference between(Week first, Week second) {
    return new WeekDifference(
        Parts.of(first.planned(), second.planned()), Parts.of(first.counted(), second.counted()));
  }
}
