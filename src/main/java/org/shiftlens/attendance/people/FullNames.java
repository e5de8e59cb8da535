package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Identifiers;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/**
 * Completes the person of a table that has only some of the input's person columns, as a leave
 * table may have the name without the personnel number.
 */
final class FullNames {
  private final List<List<Cell>> known = new ArrayList<>();
  private final Identifiers.Side input;

  /** Takes the tables that have all person columns, the input first. */
  FullNames(List<Identifiers.Side> full) {
    input = full.get(0);
    Identifiers people = Identifiers.match(full);
    for (int group = 0; group < people.count(); group++) {
      for (int side = 0; side < full.size(); side++) {
        if (people.firstRow(side, group) >= 0) {
          known.add(cellsOf(full.get(side), people.firstRow(side, group)));
          break;
        }
      }
    }
  }

  static List<Cell> cellsOf(Identifiers.Side side, int row) {
    return side.columns().stream().map(ref -> side.table().column(ref).cell(row)).toList();
  }

  static List<String> keyOf(List<Cell> cells) {
    return cells.stream().map(cell -> Names.fold(cell.text())).toList();
  }

  /** Refuses a row that could mean two people. Somebody unknown gets empty cells. */
  Identifiers.Side complete(Identifiers.Side side, Slot slot) {
    List<Integer> positions = new ArrayList<>();
    side.columns().forEach(ref -> positions.add(position(side.table().column(ref), positions)));
    Map<List<String>, List<List<Cell>>> namesakes =
        known.stream()
            .collect(
                Collectors.groupingBy(cells -> keyOf(positions.stream().map(cells::get).toList())));
    Identifiers own = Identifiers.match(List.of(side));
    List<List<Cell>> ofGroup = new ArrayList<>();
    for (int group = 0; group < own.count(); group++) {
      int row = own.firstRow(0, group);
      List<Cell> cells = row < 0 ? List.of() : cellsOf(side, row);
      List<List<Cell>> matches = namesakes.getOrDefault(keyOf(cells), List.of());
      if (matches.size() > 1) {
        throw BadRows.refusal(
            slot,
            side.table(),
            row,
            side.columns().get(0).indexIn(side.table()),
            Texts.of(FullNames.class).get("namesakes"));
      }
      List<Cell> full =
          new ArrayList<>(
              matches.isEmpty()
                  ? Collections.nCopies(input.columns().size(), Cell.empty())
                  : matches.get(0));
      IntStream.range(0, cells.size())
          .forEach(index -> full.set(positions.get(index), cells.get(index)));
      ofGroup.add(full);
    }
    Table.Builder completed = new Table.Builder(side.table().origins(), List.of());
    for (int each = 0; each < input.columns().size(); each++) {
      int position = each;
      completed.add(
          input.columns().get(position).name(),
          new CodedColumn(
              own.groups(0), ofGroup.stream().map(cells -> cells.get(position)).toList()));
    }
    Table table = completed.build();
    return new Identifiers.Side(table, table.names().stream().map(ColumnRef::new).toList());
  }

  /** The person column, not yet taken, that has most of this column's values. */
  private int position(Column column, List<Integer> taken) {
    Set<String> values = new HashSet<>(keyOf(column.coded().values()));
    return IntStream.range(0, input.columns().size())
        .boxed()
        .filter(position -> !taken.contains(position))
        .max(
            Comparator.comparingLong(
                position ->
                    known.stream()
                        .filter(cells -> values.contains(Names.fold(cells.get(position).text())))
                        .count()))
        .orElseThrow();
  }
}
