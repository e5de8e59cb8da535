package org.shiftlens.table.rows;

import java.util.function.IntUnaryOperator;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** The time that the rows of each group cover together, so that none counts twice. */
public final class GroupTime {
  private GroupTime() {}

  /** A row whose group is negative is left out. */
  public static Spans[] of(
      IntUnaryOperator groupOfRow, int groupCount, long[] from, long[] to, Progress progress) {
    int[] starts = RowGroups.starts(from.length, groupOfRow, groupCount);
    progress.report(0.2);
    long[] pairs = new long[2 * starts[groupCount]];
    int[] next = starts.clone();
    for (int row = 0; row < from.length; row++) {
      int group = groupOfRow.applyAsInt(row);
      if (group >= 0) {
        int at = 2 * next[group]++;
        pairs[at] = from[row];
        pairs[at + 1] = to[row];
      }
    }
    Spans[] time = new Spans[groupCount];
    Chunks.ofGroups(groupCount)
        .run(
            progress.part(0.5, 1),
            (chunk, first, end) -> {
              for (int group = first; group < end; group++) {
                time[group] = Spans.covering(pairs, 2 * starts[group], 2 * starts[group + 1]);
              }
            });
    return time;
  }
}
