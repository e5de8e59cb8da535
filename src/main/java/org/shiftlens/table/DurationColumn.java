package org.shiftlens.table;

import java.util.function.IntToLongFunction;
import org.shiftlens.time.Millis;

/** Computed lengths of time in milliseconds. {@link Millis#NONE} is empty. */
public record DurationColumn(int size, IntToLongFunction millis) implements Column {
  @Override
  public Cell cell(int row) {
    long length = key(row);
    return length == Millis.NONE ? Cell.empty() : new Cell.Elapsed(length);
  }

  @Override
  public long key(int row) {
    return millis.applyAsLong(row);
  }
}
