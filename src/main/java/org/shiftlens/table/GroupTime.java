package org.shiftlens.table;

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
    RowGroups rows = RowGroups.sorted(groupOfRow, groupCount, from, progress.part(0, 0.5));
    Spans[] time = new Spans[groupCount];
    Chunks.ofGroups(groupCount)
        .run(
            progress.part(0.5, 1),
            (chunk, first, end) -> {
              for (int group = first; group < end; group++) {
                time[group] = new Spans(Math.min(rows.size(group), 1024));
                for (int at = rows.start(group); at < rows.end(group); at++) {
                  time[group].add(from[rows.row(at)], to[rows.row(at)]);
                }
              }
            });
    return time;
  }
}
