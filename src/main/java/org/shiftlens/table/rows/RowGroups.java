package org.shiftlens.table.rows;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** Rows gathered by group: group {@code g} holds {@code row(start(g))} up to {@code end(g)}. */
public final class RowGroups {
  private final int[] starts;
  private final int[] rows;

  private RowGroups(int[] starts, int[] rows) {
    this.starts = starts;
    this.rows = rows;
  }

  /** In row order within each group. A row whose group is negative is left out. */
  public static RowGroups of(int rowCount, IntUnaryOperator groupOfRow, int groupCount) {
    int[] starts = new int[groupCount + 1];
    for (int row = 0; row < rowCount; row++) {
      int group = groupOfRow.applyAsInt(row);
      if (group >= 0) {
        starts[group + 1]++;
      }
    }
    for (int group = 0; group < groupCount; group++) {
      starts[group + 1] += starts[group];
    }
    int[] rows = new int[starts[groupCount]];
    int[] next = starts.clone();
    for (int row = 0; row < rowCount; row++) {
      int group = groupOfRow.applyAsInt(row);
      if (group >= 0) {
        rows[next[group]++] = row;
      }
    }
    return new RowGroups(starts, rows);
  }

  /** Within each group by the row's key, and rows of equal key in row order. */
  public static RowGroups sorted(
      IntUnaryOperator groupOfRow, int groupCount, long[] keyOfRow, Progress progress) {
    RowGroups groups = of(keyOfRow.length, groupOfRow, groupCount);
    Chunks.each(
        groupCount,
        progress,
        group ->
            RowSort.byKey(
                groups.rows, groups.start(group), groups.end(group), row -> keyOfRow[row]));
    return groups;
  }

  public int groupCount() {
    return starts.length - 1;
  }

  public int start(int group) {
    return starts[group];
  }

  public int end(int group) {
    return starts[group + 1];
  }

  public int size(int group) {
    return end(group) - start(group);
  }

  public int row(int position) {
    return rows[position];
  }

  public int[] rowsOf(int group) {
    return Arrays.copyOfRange(rows, start(group), end(group));
  }
}
