package org.shiftlens.io.read.layout.grids;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** The head of one grid: its line of days, and the rows beside it with weekdays or in and out. */
final class GridFrame {
  private static final int MOST_HEADER_ROWS = 4;

  private final SheetCells sheet;
  private final DayLine line;
  private final IntList rows = new IntArrayList();
  private final DayPart[] partOfColumn;
  private final Map<Integer, String> headerOfColumn = new HashMap<>();

  GridFrame(SheetCells sheet, DayLine found, int endRow) {
    this.sheet = sheet;
    this.line = found.withWeekdaysIn(sheet, found.row() - 1).withWeekdaysIn(sheet, found.row() + 1);
    if (namesWeekdays(line.row() - 1) || line.standsAgainIn(sheet, line.row() - 1)) {
      rows.add(line.row() - 1);
    }
    rows.add(line.row());
    int partsRow = -1;
    for (int row = line.row() + 1;
        row < endRow
            && rows.size() < MOST_HEADER_ROWS
            && (namesWeekdays(row) || line.standsAgainIn(sheet, row) || namesParts(row));
        row++) {
      partsRow = namesParts(row) ? row : partsRow;
      rows.add(row);
    }
    int parts = partsRow;
    List<String> headers = sheet.texts(parts, sheet.filled(parts)).stream().distinct().toList();
    partOfColumn =
        IntStream.range(0, line.end())
            .mapToObj(column -> partOf(sheet.at(parts, column), headers))
            .toArray(DayPart[]::new);
  }

  /**
   * Of a row or column among others that are headed In and Out, one that says something else is
   * worked out from them.
   */
  static DayPart partOf(String header, List<String> others) {
    DayPart part = DayPart.among(header, others);
    return part == DayPart.NONE
            && !header.isEmpty()
            && !Phrase.of(header).says(Term.SHIFT, Term.TIMES, Term.ACTUAL, Term.MORNING, Term.HALF)
        ? DayPart.DERIVED
        : part;
  }

  DayLine line() {
    return line;
  }

  int firstRow() {
    return rows.getInt(0);
  }

  /** The row after its last. */
  int endRow() {
    return rows.getInt(rows.size() - 1) + 1;
  }

  void mark() {
    rows.intStream().forEach(row -> sheet.markRest(row, SheetView.Role.USED));
  }

  DayPart partOfColumn(int column) {
    return partOfColumn[column];
  }

  boolean hasParts() {
    return Stream.of(partOfColumn).skip(line.first()).anyMatch(part -> part != DayPart.NONE);
  }

  /** What stands left of the days in its rows, where a month may be named. */
  String corner() {
    return rows.intStream()
        .mapToObj(row -> sheet.between(0, line.first()).line(row))
        .collect(Collectors.joining(" "));
  }

  /** The lowest that a column has. A month in the corner heads nothing. */
  String headerOf(int column) {
    return headerOfColumn.computeIfAbsent(
        column,
        each ->
            rows.intStream()
                .mapToObj(
                    row ->
                        (sheet.at(row, column).isEmpty()
                                ? sheet.covering(row, column, 0, column)
                                : sheet.at(row, column))
                            .replace('\n', ' '))
                .filter(text -> !text.isEmpty() && (column >= line.first() || headsLabels(text)))
                .reduce((upper, lower) -> lower)
                .orElse(""));
  }

  /** A row's filled cells below the days. */
  List<String> valuesIn(int row) {
    return IntStream.range(line.first(), line.end())
        .mapToObj(column -> sheet.at(row, column))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static boolean headsLabels(String text) {
    Phrase words = Phrase.of(text);
    boolean ofPeriod =
        Dates.namesMonth(text) || words.says(Term.DATE, Term.ROTATION, Term.DAYS, Term.ROSTER);
    return text.equals("#")
        || (CellKind.of(text) == CellKind.WORDS
            && (words.says(Term.PERSON, Term.NAME) || !ofPeriod));
  }

  private boolean namesWeekdays(int row) {
    List<String> texts = sheet.texts(row, line.columns()).stream().map(Names::fold).toList();
    if (areInitials(texts)) {
      return true;
    }
    List<Integer> weekdays =
        texts.stream().map(Dates::weekday).filter(weekday -> weekday >= 0).toList();
    return weekdays.size() >= texts.size() - 3
        && 2 * Set.copyOf(weekdays).size() > Math.min(7, texts.size())
        && texts.stream().allMatch(text -> text.isEmpty() || Dates.weekday(text) >= 0);
  }

  /** Whether they are the first letters of weekdays, in their order. */
  static boolean areInitials(List<String> texts) {
    String initials =
        texts.stream()
            .map(
                text ->
                    text.isEmpty() || text.length() > 2 ? "?" : Names.fold(text).substring(0, 1))
            .collect(Collectors.joining());
    return texts.size() >= 5
        && Word.WEEKDAY_INITIALS.spellings().keySet().stream()
            .anyMatch(week -> week.repeat(texts.size() / 7 + 2).contains(initials));
  }

  private boolean namesParts(int row) {
    return line.endOf(0) - line.first() > 1
        && IntStream.of(line.columns())
            .allMatch(column -> sheet.at(row, column).equalsIgnoreCase(sheet.at(row, line.first())))
        && IntStream.range(line.first(), line.endOf(0))
            .mapToObj(column -> sheet.at(row, column))
            .anyMatch(text -> DayPart.of(text) != DayPart.NONE || Phrase.of(text).is(Term.HALF));
  }
}
