package org.shiftlens.records;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The step that numbers the schedules which the records and any further tables name. */
record MatchIdentifiers(List<Identifiers.Side> sides, List<Identifiers.Side> further)
    implements Memo.Step<Identifiers> {
  @Override
  public Identifiers compute(Progress progress) {
    List<Identifiers.Side> all = Stream.concat(sides.stream(), further.stream()).toList();
    int count = all.stream().mapToInt(side -> side.columns().size()).max().orElse(0);
    return Identifiers.match(
        all.stream()
            .map(side -> side.columns().size() == count ? side : blank(side, count))
            .toList());
  }

  /** A table that names no schedule, where others do, has empty identifiers. */
  private static Identifiers.Side blank(Identifiers.Side side, int count) {
    Column empty = new CodedColumn(new int[side.table().rowCount()], List.of(Cell.empty()));
    return new Identifiers.Side(
        new Table.Builder("").add("", empty).build(),
        Collections.nCopies(count, new ColumnRef("#1")));
  }
}
