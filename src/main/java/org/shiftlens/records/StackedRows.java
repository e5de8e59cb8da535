package org.shiftlens.records;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.Stamps;

/** Builds the table in which a row of the input stands once for each of its records. */
public final class StackedRows {
  private StackedRows() {}

  /** These rows of a table, each of which still knows its place in the file. */
  public static Table repeat(Table table, int[] rows) {
    Table.Builder repeated = new Table.Builder(table.origins().ofRows(rows), table.problems());
    for (int index = 0; index < table.columnCount(); index++) {
      if (table.column(index) instanceof StampColumn stamps) {
        repeated.add(table.name(index), pick(List.of(stamps), new int[rows.length], rows));
      } else {
        CodedColumn coded = table.column(index).coded();
        repeated.add(
            table.name(index),
            new CodedColumn(
                IntStream.of(rows).map(row -> coded.codes()[row]).toArray(), coded.values()));
      }
    }
    return repeated.build();
  }

  /** A column whose cells each come from a row of one of several. */
  static StampColumn pick(List<StampColumn> columns, int[] columnOfRow, int[] rows) {
    List<Cell> others = new ArrayList<>();
    int[] firstCodes = new int[columns.size()];
    for (int column = 0; column < firstCodes.length; column++) {
      firstCodes[column] = others.size();
      others.addAll(columns.get(column).others());
    }
    long[] stamps = new long[rows.length];
    for (int row = 0; row < rows.length; row++) {
      long stamp = columns.get(columnOfRow[row]).stamps()[rows[row]];
      stamps[row] =
          Stamps.isCode(stamp)
              ? Stamps.code(Stamps.codeOf(stamp) + firstCodes[columnOfRow[row]])
              : stamp;
    }
    return new StampColumn(stamps, others);
  }
}
