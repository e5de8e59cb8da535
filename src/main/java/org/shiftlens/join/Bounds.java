package org.shiftlens.join;

/**
 * The definition of every relationship: where a join row must start and end to match one target.
 * Every bound is included. It is reused from target to target.
 */
final class Bounds {
  private static final long EVER = Long.MAX_VALUE / 2;

  private final Relationship relationship;
  long earliestStart;
  long latestStart;
  long earliestEnd;
  long latestEnd;

  Bounds(Relationship relationship) {
    this.relationship = relationship;
  }

  /**
   * Aims at the target from {@code a} to {@code b}. A row that ends as it starts is an instant,
   * which starts or finishes an interval but never meets one.
   */
  Bounds around(long a, long b) {
    return switch (relationship) {
      case EQUALS -> starting(a, a).ending(b, b);
      case DURING -> starting(-EVER, a - 1).ending(b + 1, EVER);
      case STARTS -> starting(a, a).ending(b + 1, EVER);
      case FINISHES -> starting(-EVER, a - 1).ending(b, b);
      case CONTAINS -> starting(a + 1, b - 1).ending(-EVER, b - 1);
      case STARTED_BY -> starting(a, a).ending(-EVER, b - 1);
      case FINISHED_BY -> starting(a + 1, EVER).ending(b, b);
      case MEETS -> starting(Math.max(a + 1, b), b).ending(b + 1, EVER);
      case MET_BY -> starting(-EVER, a - 1).ending(a, Math.min(a, b - 1));
      case OVERLAPS -> starting(a + 1, b - 1).ending(b + 1, EVER);
      case OVERLAPPED_BY -> starting(-EVER, a - 1).ending(a + 1, b - 1);
      case INTERSECTS, NEAR, NEAR_BEFORE, NEAR_AFTER -> starting(-EVER, b).ending(a, EVER);
    };
  }

  /** Takes a join row with its distance added. */
  boolean admit(long start, long end) {
    return earliestStart <= start && start <= latestStart && earliestEnd <= end && end <= latestEnd;
  }

  private Bounds starting(long earliest, long latest) {
    earliestStart = earliest;
    latestStart = latest;
    return this;
  }

  private Bounds ending(long earliest, long latest) {
    earliestEnd = earliest;
    latestEnd = latest;
    return this;
  }
}
