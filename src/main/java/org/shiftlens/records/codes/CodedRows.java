package org.shiftlens.records.codes;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.StackedRows;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Word;

/** Rebuilds a table that was made from a grid, with each code's cells in its row. */
final class CodedRows {
  private final Table table;
  private final CodedColumn codes;
  private final List<Explained> ofCode;

  CodedRows(Table table, Function<String, Explained> explain) {
    this.table = table;
    this.codes = column(table, SuppliedHeader.CODE);
    BitSet used = new BitSet();
    IntStream.of(codes.codes()).forEach(used::set);
    this.ofCode =
        IntStream.range(0, codes.values().size())
            .mapToObj(
                code ->
                    used.get(code)
                        ? explain.apply(Names.trim(codes.values().get(code).text()))
                        : Explained.OFF)
            .toList();
  }

  static boolean isGrid(Table table) {
    return table.rowCount() > 0
        && table.origins().of(0).column() > 0
        && Stream.of(SuppliedHeader.DATE, SuppliedHeader.FROM, SuppliedHeader.TO)
            .allMatch(header -> indexOf(table, header) >= 0);
  }

  /** Empty throughout if the table lacks it. */
  static CodedColumn column(Table table, SuppliedHeader header) {
    int index = indexOf(table, header);
    return index < 0
        ? new CodedColumn(new int[table.rowCount()], List.of(Cell.empty()))
        : table.column(index).coded();
  }

  /**
   * A split shift makes a row for each part. With {@code onlyLeave}, shifts and free days make
   * none.
   */
  Table resolved(boolean onlyLeave) {
    if (!onlyLeave && indexOf(table, SuppliedHeader.CODE) < 0) {
      return table;
    }
    List<CodedColumn> ofLeave =
        Stream.of(
                SuppliedHeader.TYPE, SuppliedHeader.DAYS, SuppliedHeader.HOURS, SuppliedHeader.FROM)
            .map(header -> column(table, header))
            .toList();
    IntList rows = new IntArrayList(table.rowCount());
    IntList parts = new IntArrayList(table.rowCount());
    for (int each = 0; each < table.rowCount(); each++) {
      int row = each;
      Explained means = ofCode.get(codes.codes()[row]);
      boolean isLeave =
          onlyLeave
              && (!means.type().isEmpty()
                  || (codes.cell(row).isEmpty()
                      && ofLeave.stream().anyMatch(cells -> !cells.cell(row).isEmpty())));
      for (int part = 0; part < (onlyLeave ? isLeave ? 1 : 0 : means.rowCount()); part++) {
        rows.add(row);
        parts.add(part);
      }
    }
    Table picked =
        rows.size() == table.rowCount() ? table : StackedRows.repeat(table, rows.toIntArray());
    CodedColumn own = column(picked, SuppliedHeader.CODE);
    for (SuppliedHeader header :
        List.of(
            SuppliedHeader.FROM, SuppliedHeader.TO, SuppliedHeader.BREAK, SuppliedHeader.TYPE)) {
      picked = filled(picked, header, own, parts, onlyLeave);
    }
    return withoutSpentColumns(picked, onlyLeave);
  }

  /**
   * The codes go, since a shift called "V" would read as vacation. So do the times of a planner of
   * whole days, where an empty end would read as one that was forgotten.
   */
  private static Table withoutSpentColumns(Table table, boolean onlyLeave) {
    CodedColumn starts = column(table, SuppliedHeader.FROM);
    boolean timed =
        !onlyLeave
            || IntStream.range(0, table.rowCount()).anyMatch(row -> !starts.cell(row).isEmpty());
    List<Integer> spent =
        (timed
                ? Stream.of(SuppliedHeader.CODE)
                : Stream.of(SuppliedHeader.CODE, SuppliedHeader.FROM, SuppliedHeader.TO))
            .map(header -> indexOf(table, header))
            .toList();
    Table.Builder kept = new Table.Builder(table.origins(), table.problems());
    IntStream.range(0, table.columnCount())
        .filter(index -> !spent.contains(index))
        .forEach(index -> kept.add(table.name(index), table.column(index)));
    return kept.build();
  }

  private Table filled(
      Table picked, SuppliedHeader header, CodedColumn own, IntList parts, boolean onlyLeave) {
    CodedColumn before = column(picked, header);
    List<Cell> values = new ArrayList<>(before.values());
    int[] firstOfCode = new int[ofCode.size()];
    for (int code = 0; code < firstOfCode.length; code++) {
      firstOfCode[code] = values.size();
      for (int part = 0; part < ofCode.get(code).rowCount(); part++) {
        values.add(
            onlyLeave && header != SuppliedHeader.TYPE
                ? Cell.empty()
                : cellOf(ofCode.get(code), header, part));
      }
    }
    int[] filled = before.codes().clone();
    boolean any = false;
    for (int row = 0; row < filled.length; row++) {
      int value = firstOfCode[own.codes()[row]] + parts.getInt(row);
      if (!values.get(value).isEmpty()
          && !(header == SuppliedHeader.TYPE
              && !before.cell(row).isEmpty()
              && Word.YES.matches(Names.fold(own.cell(row).text())))) {
        filled[row] = value;
        any = true;
      }
    }
    int index = indexOf(picked, header);
    Column column = new CodedColumn(filled, values);
    if (!any) {
      return picked;
    }
    return index >= 0
        ? picked.withColumn(index, column)
        : new Table.Builder(picked.origins(), picked.problems())
            .addAll(picked)
            .add(header.text(), column)
            .build();
  }

  private static Cell cellOf(Explained means, SuppliedHeader header, int part) {
    return switch (header) {
      case FROM, TO ->
          means.times().isEmpty()
              ? Cell.empty()
              : means.times().get(2 * part + (header == SuppliedHeader.TO ? 1 : 0));
      case BREAK -> part == 0 ? means.unpaidBreak() : Cell.empty();
      default -> means.type();
    };
  }

  private static int indexOf(Table table, SuppliedHeader header) {
    return new ColumnRef(header.text()).indexIn(table);
  }
}
