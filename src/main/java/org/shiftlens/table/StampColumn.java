package org.shiftlens.table;

import java.util.Arrays;
import java.util.List;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;

/**
 * Dates and times as {@link Stamps}. A cell that is anything else, empty included, is a {@link
 * Stamps#code} into {@code others}.
 *
 * @param mayHaveOffsets false if it is known that no stamp states an offset
 */
public record StampColumn(long[] stamps, List<Cell> others, boolean mayHaveOffsets)
    implements Column {
  public StampColumn(long[] stamps, List<Cell> others) {
    this(stamps, others, true);
  }

  /** A column of stamps or of codes, with each code replaced by the stamp at its index. */
  public static StampColumn of(Column column, long[] stampOfCode) {
    if (column instanceof StampColumn source) {
      if (Arrays.stream(stampOfCode).allMatch(Stamps::isCode)) {
        return source;
      }
      long[] read = source.stamps.clone();
      Arrays.setAll(
          read,
          row -> Stamps.isCode(read[row]) ? stampOfCode[Stamps.codeOf(read[row])] : read[row]);
      return new StampColumn(read, source.others);
    }
    CodedColumn coded = column.coded();
    long[] read = new long[coded.size()];
    Arrays.setAll(read, row -> stampOfCode[coded.codes()[row]]);
    return new StampColumn(read, coded.values());
  }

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
    for (int row = 0; mayHaveOffsets && row < stamps.length; row++) {
      if (Stamps.hasOffset(stamps[row])) {
        moved = moved == null ? stamps.clone() : moved;
        moved[row] = zone.stampOf(zone.instantOfStamp(stamps[row]));
      }
    }
    return moved == null ? this : new StampColumn(moved, others);
  }
}
