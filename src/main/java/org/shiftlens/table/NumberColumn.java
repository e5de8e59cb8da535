package org.shiftlens.table;

/** Computed numbers. NaN is empty. */
public record NumberColumn(double[] values) implements Column {
  @Override
  public int size() {
    return values.length;
  }

  @Override
  public Cell cell(int row) {
    return Cell.ofNumber(values[row]);
  }

  @Override
  public long key(int row) {
    return Double.doubleToLongBits(values[row]);
  }
}
