package org.shiftlens.join;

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
              for (int pair = first; pair < end; pair++) {
                int target = pairs.targets()[pair];
                int row = pairs.joinRows()[pair];
                codes[pair] =
                    row < 0
                        ? UNMATCHED
                        : codeOf(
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

  @SuppressWarnings("EnumOrdinal") // The codes never leave this column.
  private static int codeOf(long a, long b, long c, long d) {
    if (b < c) {
      return BEFORE;
    }
    return d < a ? AFTER : ofTouching(a, b, c, d).ordinal();
  }

  private static Relationship ofTouching(long a, long b, long c, long d) {
    if (a == c) {
      if (b == d) {
        return Relationship.EQUALS;
      }
      return b < d ? Relationship.STARTS : Relationship.STARTED_BY;
    }
    if (b == d) {
      return c < a ? Relationship.FINISHES : Relationship.FINISHED_BY;
    }
    if ((c < a) == (b < d)) {
      return c < a ? Relationship.DURING : Relationship.CONTAINS;
    }
    if (a < c) {
      return b == c ? Relationship.MEETS : Relationship.OVERLAPS;
    }
    return a == d ? Relationship.MET_BY : Relationship.OVERLAPPED_BY;
  }
}
