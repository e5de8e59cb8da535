package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Flags;
import org.shiftlens.table.Table;

/**
 * What is known of one column.
 *
 * @param sample filled cells from all over the column
 */
record Profile(int index, ColumnRef ref, Set<Hint> hints, Look look, List<Cell> sample) {
  private static final int SAMPLE_ROWS = 400;

  static List<Profile> allOf(Table table) {
    return IntStream.range(0, table.columnCount()).mapToObj(index -> of(table, index)).toList();
  }

  /** The first column that passes the first test that any column passes. */
  static Optional<Profile> best(List<Profile> columns, List<Predicate<Profile>> tests) {
    return tests.stream().flatMap(test -> columns.stream().filter(test)).findFirst();
  }

  static @Nullable ColumnRef refOf(Optional<Profile> column) {
    return column.map(Profile::ref).orElse(null);
  }

  boolean says(Hint hint) {
    return hints.contains(hint);
  }

  boolean saysAny(Hint... wanted) {
    return Stream.of(wanted).anyMatch(hints::contains);
  }

  boolean is(Look... looks) {
    return List.of(looks).contains(look);
  }

  boolean saysStart() {
    return says(Hint.START) && !says(Hint.END);
  }

  boolean saysEnd() {
    return says(Hint.END);
  }

  /** Whether it holds whole days, or its header says that its serials do. */
  boolean holdsDates() {
    return look == Look.DATE
        || (is(Look.SERIAL, Look.EMPTY)
            && says(Hint.DATE)
            && sample.stream().noneMatch(Profile::hasDecimals));
  }

  /** Whether every cell is yes or no. */
  boolean holdsFlags() {
    return sample.stream().allMatch(cell -> Flags.read(cell).isPresent());
  }

  static boolean hasDecimals(Cell cell) {
    return cell instanceof Cell.Numeric number && number.value() != Math.rint(number.value());
  }

  private static Profile of(Table table, int index) {
    int rows = table.rowCount();
    int count = Math.min(rows, SAMPLE_ROWS);
    // A fixed step could meet only the empty ones of rows that repeat by the week.
    IntStream picked =
        rows <= SAMPLE_ROWS ? IntStream.range(0, rows) : new Random(0).ints(count, 0, rows);
    List<Cell> sample =
        picked.mapToObj(row -> table.cell(row, index)).filter(cell -> !cell.isEmpty()).toList();
    return new Profile(
        index,
        new ColumnRef(table.name(index)),
        Hint.of(table.name(index)),
        Look.of(sample),
        sample);
  }
}
