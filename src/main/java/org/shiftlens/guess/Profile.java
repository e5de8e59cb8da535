package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Flags;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;
import org.shiftlens.time.YearlyDays;

/**
 * What is known of one column.
 *
 * @param sample filled cells from all over the column
 */
record Profile(
    int index, ColumnRef ref, Phrase header, Set<Term> hints, Look look, List<Cell> sample) {
  private static final int SAMPLE_ROWS = 400;
  private static final Set<Term> OF_HEADERS = EnumSet.range(Term.START, Term.REMARK);

  static List<Profile> allOf(Table table) {
    return IntStream.range(0, table.columnCount()).mapToObj(index -> of(table, index)).toList();
  }

  /**
   * The columns that are not taken and whose headers pass a test. Only their values are looked at.
   */
  static List<Profile> headed(Table table, List<ColumnRef> taken, Predicate<Phrase> test) {
    List<Profile> found = new ArrayList<>();
    BitSet used = new BitSet();
    taken.forEach(ref -> used.set(ref.indexIn(table) + 1));
    for (int index = 0; index < table.columnCount(); index++) {
      if (!used.get(index + 1) && test.test(table.header(index))) {
        found.add(of(table, index));
      }
    }
    return found;
  }

  static List<String> wordsOf(String header) {
    return Phrase.of(header).words();
  }

  /** Whether it holds dates, or could: as serials, or by being empty. */
  boolean mayHoldDates() {
    return is(Look.DATE, Look.DATE_TIME, Look.SERIAL, Look.EMPTY);
  }

  /** The first column that passes the first test that any column passes. */
  static Optional<Profile> best(List<Profile> columns, List<Predicate<Profile>> tests) {
    return tests.stream().flatMap(test -> columns.stream().filter(test)).findFirst();
  }

  /** The same, for a setting. */
  static Optional<ColumnRef> choose(List<Profile> columns, List<Predicate<Profile>> tests) {
    return best(columns, tests).map(Profile::ref);
  }

  static Optional<ColumnRef> first(List<Profile> columns, Predicate<Profile> test) {
    return choose(columns, List.of(test));
  }

  static @Nullable ColumnRef refOf(Optional<Profile> column) {
    return column.map(Profile::ref).orElse(null);
  }

  boolean says(Term hint) {
    return hints.contains(hint);
  }

  boolean saysAny(Term... wanted) {
    return Stream.of(wanted).anyMatch(hints::contains);
  }

  boolean is(Look... looks) {
    return List.of(looks).contains(look);
  }

  boolean saysStart() {
    return says(Term.START) && !says(Term.END);
  }

  boolean saysEnd() {
    return says(Term.END);
  }

  /** Whether it holds whole days, or its header says that its serials do. */
  boolean holdsDates() {
    return look == Look.DATE
        || (is(Look.SERIAL, Look.EMPTY)
            && says(Term.DATE)
            && sample.stream().noneMatch(Profile::hasDecimals));
  }

  /**
   * Whether it holds days, some without a year. Numbers such as 8.10 do only if the header says so.
   */
  boolean holdsYearlyDays() {
    long yearly =
        is(Look.TEXT) || says(Term.DATE)
            ? sample.stream().filter(cell -> YearlyDays.isOne(cell.text())).count()
            : 0;
    return yearly > 0
        && 2 * (yearly + sample.stream().filter(Cell.Moment.class::isInstance).count())
            > sample.size();
  }

  /** Whether every cell is yes or no. */
  boolean holdsFlags() {
    return sample.stream().allMatch(cell -> Flags.read(cell).isPresent());
  }

  boolean holdsAnyDigit() {
    return sample.stream().anyMatch(Profile::hasDigit);
  }

  static boolean hasDigit(Cell cell) {
    return cell.text().chars().anyMatch(Character::isDigit);
  }

  /** A column's distinct texts that are not empty, as they are matched. */
  static Set<String> namesIn(Column column) {
    return column.coded().values().stream()
        .map(cell -> Names.fold(cell.text()))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.toSet());
  }

  static boolean hasDecimals(Cell cell) {
    return cell instanceof Cell.Numeric number && number.value() != Math.rint(number.value());
  }

  private static Set<Term> hintsOf(Phrase header) {
    Set<Term> hints = EnumSet.noneOf(Term.class);
    OF_HEADERS.stream().filter(header::says).forEach(hints::add);
    if (header.says(Term.BREAK)
        || (header.says(Term.DEVIATION)
            && header.says(Term.START, Term.END)
            && !header.says(Term.GROUP))) {
      hints.add(Term.OTHER_TIME);
    }
    // "First name" and "Duration in hours" are no start, but "Hours from" is one.
    boolean inUnits =
        header.words().stream().anyMatch(Word.IN_UNITS::matches)
            && (hints.contains(Term.DURATION) || hints.contains(Term.SMALL_UNIT));
    if (hints.contains(Term.NAME_PART) || inUnits) {
      hints.removeAll(Set.of(Term.START, Term.END));
    }
    if (hints.contains(Term.START) || hints.contains(Term.END)) {
      hints.remove(Term.DURATION);
    }
    return hints;
  }

  static Profile of(Table table, int index) {
    int rows = table.rowCount();
    int count = Math.min(rows, SAMPLE_ROWS);
    // A fixed step could meet only the empty ones of rows that repeat by the week.
    IntStream picked =
        rows <= SAMPLE_ROWS
            ? IntStream.range(0, rows)
            : new Random(0).ints(0, rows).distinct().limit(count);
    List<Cell> sample =
        picked.mapToObj(row -> table.cell(row, index)).filter(cell -> !cell.isEmpty()).toList();
    Phrase header = table.header(index);
    return new Profile(
        index, new ColumnRef(table.name(index)), header, hintsOf(header), Look.of(sample), sample);
  }
}
