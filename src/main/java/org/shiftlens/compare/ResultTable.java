package org.shiftlens.compare;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.records.Timesheet;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Content;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.InstantColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** Lays pieces out as the result's columns, which are views of the two source tables. */
final class ResultTable {
  private static final Texts TEXTS = Texts.of(ResultTable.class);
  private static final Cell NO_ROW = Cell.ofText("-");

  private ResultTable() {}

  static Table of(Timesheet sheet, CompareOptions options, Pieces pieces) {
    Table.Builder builder =
        new Table.Builder(options.result().label())
            .addRowsOf(sheet.records().table(), pieces.records(), NO_ROW)
            .addRowsOf(sheet.schedule().rows().table(), pieces.scheduleRows(), NO_ROW)
            .add(TEXTS.get("resultFrom"), new InstantColumn(pieces.from(), sheet.zone()))
            .add(TEXTS.get("resultTo"), new InstantColumn(pieces.to(), sheet.zone()));
    if (options.result() == CompareResult.CLASSIFICATION) {
      List<Cell> names =
          Stream.of(Relation.values()).map(relation -> Cell.ofText(relation.label())).toList();
      builder.add(TEXTS.get("classification"), new CodedColumn(pieces.relations(), names));
    }
    Table table =
        builder
            .add(
                TEXTS.get("hours"),
                new DurationColumn(pieces.size(), row -> pieces.to()[row] - pieces.from()[row]))
            .build();
    return pieces.size() == 0 && options.blankRow()
        ? blankRow(sheet, table, options.blankText())
        : table;
  }

  private static Table blankRow(Timesheet sheet, Table empty, String text) {
    Table schedule = sheet.schedule().rows().table();
    // Flags are yes or no, even where they are spelled as text.
    Set<Integer> flags =
        sheet.settings().columns().weekdays().stream()
            .map(flag -> sheet.records().table().columnCount() + flag.indexIn(schedule))
            .collect(Collectors.toSet());
    Table.Builder row = new Table.Builder(empty.origins(), List.of());
    for (int index = 0; index < empty.columnCount(); index++) {
      boolean isText = Content.of(empty.column(index)) == Content.TEXT && !flags.contains(index);
      row.add(
          empty.name(index), CodedColumn.of(List.of(isText ? Cell.ofText(text) : Cell.empty())));
    }
    return row.build();
  }
}
