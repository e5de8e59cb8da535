package org.shiftlens.join;

import org.shiftlens.time.Amount;
import org.shiftlens.time.Zone;

/**
 * A relationship with its distance. The distance widens the join row, never the target: steps of a
 * month cannot be undone, so the two would differ at the end of a month.
 */
record Condition(Relationship relationship, Amount distance, Zone zone) {
  long start(long joinStart) {
    return relationship.reachesBefore() ? distance.before(joinStart, zone) : joinStart;
  }

  long end(long joinEnd) {
    return relationship.reachesAfter() ? distance.after(joinEnd, zone) : joinEnd;
  }
}
