package org.shiftlens.io.read;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Some cells of a sheet. Rows count from 1, columns from 0. */
public final class CellSet {
  private final List<BitSet> rowsOfColumn = new ArrayList<>();

  public void add(int column, int row) {
    while (rowsOfColumn.size() <= column) {
      rowsOfColumn.add(new BitSet());
    }
    rowsOfColumn.get(column).set(row);
  }

  public boolean isEmpty() {
    return rowsOfColumn.isEmpty();
  }

  public boolean contains(int column, int row) {
    return column < rowsOfColumn.size() && rowsOfColumn.get(column).get(row);
  }
}
