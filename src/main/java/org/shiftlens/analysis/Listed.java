package org.shiftlens.analysis;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Table;

/**
 * A list as the user sees it.
 *
 * @param rows in the order shown; null for all, in the list's own order
 * @param filtered whether the user chose these rows. That may be all that the list has, and still
 *     leave out the people who are not in it.
 */
public record Listed(Table list, int @Nullable [] rows, boolean filtered) {
  public static Listed whole(Table list) {
    return new Listed(list, null, false);
  }

  public int size() {
    return rows == null ? list.rowCount() : rows.length;
  }

  public int[] rowNumbers() {
    return rows == null ? IntStream.range(0, size()).toArray() : rows;
  }

  public Table table() {
    return rows == null ? list : list.select(rows);
  }
}
