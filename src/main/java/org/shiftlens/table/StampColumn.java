package org.shiftlens.table;

import java.util.List;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;

/**
 * Dates and times as {@link Stamps}. A cell that is anything else, empty included, is a {@link
 * Stamps#code} into {@code others}.
 */
public record StampColumn(long[] stamps, List<Cell> others) implements Column {
  @Override
  public int size() {
    return stamps.length;
  }

  @Override
  public Cell cell(int row) {
    long stamp = stamps[row];
    return Stamps.isCode(stamp) ? others.get(Stamps.codeOf(stamp)) : Cell.ofStamp(stamp);
  }

  @Override
  public long key(int row) {
    return stamps[row];
  }

  /** With each value that states an offset moved to the zone's clock. */
  public StampColumn inZone(Zone zone) {
    long[] moved = null;
    for (int row = 0; row < stamps.length; row++) {
      if (Stamps.hasOffset(stamps[row])) {
        moved = moved == null ? stamps.clone() : moved;
        moved[row] = zone.stampOf(zone.instantOfStamp(stamps[row]));
      }
    }
    return moved == null ? this : new StampColumn(moved, others);
  }
}
