package org.shiftlens.join;

import java.util.Optional;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Texts;

/**
 * How a target lies in time beside a join row. Ends are closed. The first eleven exclude each
 * other, and together they are {@link #INTERSECTS}.
 */
public enum Relationship implements Choice {
  EQUALS,
  DURING,
  STARTS,
  FINISHES,
  CONTAINS,
  STARTED_BY,
  FINISHED_BY,
  MEETS,
  MET_BY,
  OVERLAPS,
  OVERLAPPED_BY,
  INTERSECTS,
  NEAR,
  NEAR_BEFORE,
  NEAR_AFTER;

  private static final Texts TEXTS = Texts.of(Relationship.class);

  /** Whether the distance is added before the join row's start. */
  public boolean reachesBefore() {
    return this == NEAR || this == NEAR_BEFORE;
  }

  /** Whether the distance is added after the join row's end. */
  public boolean reachesAfter() {
    return this == NEAR || this == NEAR_AFTER;
  }

  public boolean takesDistance() {
    return reachesBefore() || reachesAfter();
  }

  /** Why it cannot hold between tables with and without an end column, if so. */
  public Optional<String> obstacle(boolean targetHasEnd, boolean joinHasEnd) {
    String need =
        switch (this) {
          case EQUALS -> targetHasEnd == joinHasEnd ? null : "needs.same";
          case DURING, STARTS, FINISHES -> joinHasEnd ? null : "needs.join";
          case CONTAINS, STARTED_BY, FINISHED_BY -> targetHasEnd ? null : "needs.target";
          case MEETS, MET_BY, OVERLAPS, OVERLAPPED_BY ->
              targetHasEnd && joinHasEnd ? null : "needs.both";
          case INTERSECTS, NEAR, NEAR_BEFORE, NEAR_AFTER -> null;
        };
    return Optional.ofNullable(need).map(key -> TEXTS.get(key, label()));
  }
}
