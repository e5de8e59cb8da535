package org.shiftlens.io.read;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Some cells of a sheet. Rows count from 1, columns from 0. */
public final class CellSet {
  private final List<BitSet> rowsOfColumn = new ArrayList<>();

  public void add(int column, int row) {
    rowsOf(column).set(row);
  }

  public void addAll(CellSet others) {
    for (int column = 0; column < others.rowsOfColumn.size(); column++) {
      rowsOf(column).or(others.rowsOfColumn.get(column));
    }
  }

  public boolean isEmpty() {
    return rowsOfColumn.isEmpty();
  }

  public boolean contains(int column, int row) {
    return column < rowsOfColumn.size() && rowsOfColumn.get(column).get(row);
  }

  private BitSet rowsOf(int column) {
    while (rowsOfColumn.size() <= column) {
      rowsOfColumn.add(new BitSet());
    }
    return rowsOfColumn.get(column);
  }
}
