package org.shiftlens.timeliness;

import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/**
 * A check's rows as instants to draw.
 *
 * @param days the column on whose dates times of day are drawn; null to draw the rule's own values
 */
record PlacedCheck(String name, Verdicts verdicts, @Nullable TimeField days, Zone zone) {
  Rule rule() {
    return verdicts.rule();
  }

  /** {@link Millis#NONE} for a row that cannot be drawn. */
  long from(int row) {
    return rule().start().has(row) && (days == null || days.has(row))
        ? place(row, rule().from(row))
        : Millis.NONE;
  }

  long deadline(int row) {
    return place(row, rule().deadline(row));
  }

  /** For a row without an end, its deadline. */
  long to(int row) {
    return rule().judges(row) ? place(row, rule().to(row)) : deadline(row);
  }

  private long place(int row, long value) {
    return days == null
        ? value
        : zone.toInstant(zone.dayOf(days.values()[row]) * Millis.DAY + value);
  }
}
