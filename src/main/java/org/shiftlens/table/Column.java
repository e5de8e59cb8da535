package org.shiftlens.table;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * An immutable column of primitives. {@link #cell} serves what is shown; work on every row takes a
 * column apart by its type instead, and so makes no object for each cell.
 */
public sealed interface Column
    permits CodedColumn, StampColumn, InstantColumn, DurationColumn, NumberColumn, SelectedColumn {
  int size();

  Cell cell(int row);

  /** A number that is equal for two rows of this column when their cells are equal. */
  long key(int row);

  /** The same cells as codes into a list of values. */
  default CodedColumn coded() {
    Long2IntOpenHashMap codeOfKey = new Long2IntOpenHashMap();
    List<Cell> values = new ArrayList<>();
    int[] codes = new int[size()];
    for (int row = 0; row < codes.length; row++) {
      long key = key(row);
      codes[row] = codeOfKey.getOrDefault(key, values.size());
      if (codes[row] == values.size()) {
        codeOfKey.put(key, values.size());
        values.add(cell(row));
      }
    }
    return new CodedColumn(codes, values);
  }
}
