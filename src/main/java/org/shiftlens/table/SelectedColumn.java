package org.shiftlens.table;

/** A view of another column's rows, in any order. A negative row stands for {@code absent}. */
public record SelectedColumn(Column source, int[] rows, Cell absent) implements Column {
  private static final long ABSENT_KEY = Long.MIN_VALUE + 1;

  @Override
  public int size() {
    return rows.length;
  }

  @Override
  public Cell cell(int row) {
    return rows[row] < 0 ? absent : source.cell(rows[row]);
  }

  @Override
  public long key(int row) {
    return rows[row] < 0 ? ABSENT_KEY : source.key(rows[row]);
  }
}
