package org.shiftlens.join;

import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * Names the one exact relationship of each pair. Near pairs that do not touch are before or after.
 */
final class RelationColumn {
  private static final Texts TEXTS = Texts.of(RelationColumn.class);
  private static final int BEFORE = Relationship.values().length;
  private static final int AFTER = BEFORE + 1;
  private static final int UNMATCHED = AFTER + 1;

  private RelationColumn() {}

  static Column of(JoinTables tables, Pairs pairs, Progress progress) {
    RowSpans targets = tables.targets();
    RowSpans joined = tables.joined();
    int[] codes = new int[pairs.targets().length];
    Chunks.ofRows(codes.length)
        .run(
            progress,
            (chunk, first, end) -> {
              List<Bounds> bounds = Stream.of(Relationship.values()).map(Bounds::new).toList();
              for (int pair = first; pair < end; pair++) {
                int target = pairs.targets()[pair];
                int row = pairs.joinRows()[pair];
                codes[pair] =
                    row < 0
                        ? UNMATCHED
                        : codeOf(
                            bounds,
                            targets.from()[target],
                            targets.to()[target],
                            joined.from()[row],
                            joined.to()[row]);
              }
            });
    Stream<String> names =
        Stream.concat(
            Stream.of(Relationship.values()).map(Relationship::label),
            Stream.of(TEXTS.get("before"), TEXTS.get("after"), ""));
    return new CodedColumn(codes, names.map(Cell::ofText).toList());
  }

  /** The exact relationships come first, and one of them holds for any two rows that touch. */
  private static int codeOf(List<Bounds> bounds, long a, long b, long c, long d) {
    if (b < c || d < a) {
      return b < c ? BEFORE : AFTER;
    }
    int code = 0;
    while (!bounds.get(code).around(a, b).admit(c, d)) {
      code++;
    }
    return code;
  }
}
