package org.shiftlens.compare.week;

import org.shiftlens.time.Spans;

/** The time that two weeks have in common, and that only one of them has. */
public record Difference(Spans common, Spans onlyFirst, Spans onlySecond) {
  public static Difference between(Week first, Week second) {
    return new Difference(
        first.planned().intersection(second.planned()),
        first.planned().minus(second.planned()),
        second.planned().minus(first.planned()));
  }
}
