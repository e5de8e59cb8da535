package org.shiftlens.table.rows;

import java.util.function.IntUnaryOperator;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** The time that the rows of each group cover together, so that none counts twice. */
public final class GroupTime {
  private GroupTime() {}

  /** A row whose group is negative is left out. */
  public static Spans[] of(
      IntUnaryOperator groupOfRow, int groupCount, long[] from, long[] to, Progress progress) {
    RowGroups groups = RowGroups.of(from.length, groupOfRow, groupCount);
    Spans[] time = new Spans[groupCount];
    Chunks.ofGroups(groupCount)
        .run(
            progress,
            (chunk, first, end) -> {
              SpanList spans = new SpanList();
              for (int group = first; group < end; group++) {
                spans.clear();
                for (int at = groups.start(group); at < groups.end(group); at++) {
                  int row = groups.row(at);
                  spans.add(from[row], to[row], row);
                }
                time[group] = spans.union();
              }
            });
    return time;
  }
}
