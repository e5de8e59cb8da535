package org.shiftlens.table;

import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;

/** Computed instants, shown on a zone's clock. {@link Millis#NONE} is empty. */
public record InstantColumn(long[] instants, Zone zone) implements Column {
  @Override
  public int size() {
    return instants.length;
  }

  @Override
  public Cell cell(int row) {
    return instants[row] == Millis.NONE ? Cell.empty() : Cell.ofStamp(stamp(row));
  }

  /** The wall-clock time of a row that is not empty. */
  public long stamp(int row) {
    return Stamps.dateTime(zone.toWall(instants[row]));
  }

  @Override
  public long key(int row) {
    return instants[row];
  }
}
