package org.shiftlens.compare;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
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
          pieces.kinds().stream().map(relation -> Cell.ofText(relation.label())).toList();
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

  /** The flags, the identifiers where they stand twice, and the columns that hold only dashes. */
  static List<String> minorColumns(Timesheet sheet, CompareResult result, Table table) {
    int inputs = sheet.records().table().columnCount();
    Table schedule = sheet.schedule().rows().table();
    ScheduleColumns columns = sheet.settings().columns();
    IntStream flags = indexesOf(sheet, columns.weekdays());
    IntStream minor =
        switch (result) {
          case MISSING_ALL -> IntStream.concat(IntStream.range(0, inputs), flags);
          case NOT_INCLUDED -> IntStream.range(inputs, inputs + schedule.columnCount());
          default -> IntStream.concat(indexesOf(sheet, columns.identifiers()), flags);
        };
    return minor.mapToObj(table::name).toList();
  }

  /** Where columns of the interval table stand in the result. */
  private static IntStream indexesOf(Timesheet sheet, List<ColumnRef> columns) {
    return columns.stream()
        .mapToInt(
            column ->
                sheet.records().table().columnCount()
                    + column.indexIn(sheet.schedule().rows().table()));
  }

  private static Table blankRow(Timesheet sheet, Table empty, String text) {
    // Flags are yes or no, even where they are spelled as text.
    List<Integer> flags = indexesOf(sheet, sheet.settings().columns().weekdays()).boxed().toList();
    Table.Builder row = new Table.Builder(empty.origins(), List.of());
    for (int index = 0; index < empty.columnCount(); index++) {
      boolean isText = Content.of(empty.column(index)) == Content.TEXT && !flags.contains(index);
      row.add(
          empty.name(index), CodedColumn.of(List.of(isText ? Cell.ofText(text) : Cell.empty())));
    }
    return row.build();
  }
}
