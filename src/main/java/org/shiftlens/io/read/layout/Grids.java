package org.shiftlens.io.read.layout;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;

/** People down and days across, or the reverse. */
final class Grids implements Reshaper {
  private static final double SURE = 0.8;

  /** No more rows with values stand above a grid's days. */
  private static final int MOST_TITLES = 5;

  @Override
  public double sureness(Sheet sheet) {
    Recipe recipe = sheet.choices().recipe();
    if (recipe != null || sheet.choices().headerRow() != null || sheet.place().isCalendar()) {
      return recipe == null || recipe.isPlain() ? 0 : 2;
    }
    SheetCells top = SheetCells.topOf(sheet);
    return runsAcross(sheet, top) || runsDown(sheet, top) ? SURE : 0;
  }

  @Override
  public Shape reshape(Sheet sheet) throws IOException {
    Recipe recipe = sheet.choices().recipe();
    boolean down =
        recipe != null
            ? Objects.requireNonNull(recipe.days()).row()
                == Objects.requireNonNull(recipe.values()).row()
            : !runsAcross(sheet, SheetCells.topOf(sheet));
    SheetCells cells = SheetCells.of(sheet);
    new GridReader(sheet, down ? cells.turned() : cells, down).read();
    sheet.unfolded().finish(cells, recipe != null);
    return sheet.unfolded();
  }

  /** Whether a row of days heads a grid, and is no row of a list or the weekdays of a schedule. */
  static boolean heads(SheetCells sheet, DayLine line) {
    int row = line.row();
    int first = line.columns()[0];
    Map<Boolean, List<String>> beside =
        IntStream.of(sheet.filled(row))
            .filter(column -> column < first || column >= line.endOf(line.columns().length - 1))
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    column -> column < first,
                    Collectors.mapping(column -> sheet.at(row, column), Collectors.toList())));
    List<String> before = beside.getOrDefault(true, List.of());
    if (Stream.concat(before.stream(), beside.getOrDefault(false, List.of()).stream())
            .anyMatch(text -> CellKind.of(text) == CellKind.TIME)
        || before.stream().anyMatch(text -> CellKind.of(text).isValue() && !Dates.namesMonth(text))
        || before.stream().map(Part::of).filter(Part::isTime).count() > 1) {
      return false;
    }
    boolean underHeaders =
        IntStream.of(line.columns())
                .map(column -> above(sheet, row, column))
                .filter(kind -> kind > 0)
                .count()
            > line.columns().length / 2;
    boolean overDates =
        IntStream.of(line.columns())
            .anyMatch(
                column ->
                    CellKind.of(sheet.at(row + 1, column)) == CellKind.DATE
                        && line.dates() != null);
    return !underHeaders && !overDates && row + 1 < sheet.rows();
  }

  /** 1 if the nearest cell above is a column's header or value, and no weekday, week or month. */
  private static int above(SheetCells sheet, int row, int column) {
    String text = sheet.at(row - 1, column);
    return text.length() < 2
            || Dates.day(text) != null
            || Dates.namesMonth(text)
            || Phrase.of(text).says(Term.COUNTER, Term.HOLIDAY)
        ? 0
        : 1;
  }

  private static boolean runsAcross(Sheet sheet, SheetCells top) {
    int titles = 0;
    for (Head.Line row : sheet.head().rows()) {
      DayLine line =
          row.filled() < 2 || row.count(kind -> kind == CellKind.TIME) > 0
              ? null
              : DayLine.in(top, row.number() - 1, 0, false, sheet.choices().dateOrder());
      if (line != null && heads(top, line) && (!line.hasOnlyWeekdays() || holdsDays(top, line))) {
        return true;
      }
      if (row.count(CellKind::isValue) > 0 && ++titles > MOST_TITLES) {
        break;
      }
    }
    return false;
  }

  /** Weekdays alone head a weekly schedule, unless a title gives their week. */
  private static boolean holdsDays(SheetCells top, DayLine line) {
    return line.columns().length >= 5
        && IntStream.rangeClosed(0, line.row())
            .mapToObj(top::line)
            .anyMatch(
                title ->
                    Dates.startIn(List.of(title), DateOrder.DMY)
                        .filter(start -> start.day() > 0)
                        .isPresent())
        && IntStream.range(line.row() + 1, top.rows())
            .anyMatch(
                row ->
                    IntStream.of(line.columns())
                        .mapToObj(column -> top.at(row, column))
                        .anyMatch(text -> text.length() > 1 && Character.isDigit(text.charAt(0))));
  }

  /**
   * Several columns are headed by names that we know as no word, over ranges, codes or in and out.
   */
  private static boolean runsDown(Sheet sheet, SheetCells top) {
    List<Head.Line> rows = sheet.head().rows();
    for (int at = 0; at + 2 < Math.min(rows.size(), 12); at++) {
      Head.Line names = rows.get(at);
      if (names.count(CellKind::isValue) > 0 || names.filled() < 2) {
        continue;
      }
      int[] people =
          IntStream.range(1, names.kinds().size())
              .filter(
                  column ->
                      names.kind(column) == CellKind.WORDS
                          && !Phrase.of(names.cell(column)).says(Term.values()))
              .toArray();
      Head.Line next = rows.get(at + 1);
      List<Head.Line> body = rows.subList(at + 1, Math.min(rows.size(), at + 32));
      boolean paired =
          people.length > 1
              && IntStream.of(people).allMatch(column -> Part.of(next.cell(column)) == Part.START);
      if (people.length > 1
          && (paired
              || holdDays(
                  body, people, at > 0 && Dates.namesMonth(top.line(rows.get(0).number() - 1))))
          && IntStream.range(0, people[0])
              .anyMatch(
                  column ->
                      DayLine.in(
                              top.turned(),
                              column,
                              names.number(),
                              false,
                              sheet.choices().dateOrder())
                          != null)) {
        return true;
      }
    }
    return false;
  }

  /** Bare numbers are hours only under a title, since any table of figures by date has them. */
  private static boolean holdDays(List<Head.Line> body, int[] people, boolean titled) {
    List<DayCell> cells =
        body.stream()
            .flatMap(row -> IntStream.of(people).mapToObj(row::cell))
            .filter(text -> !text.isEmpty() && CellKind.of(text) != CellKind.DATE)
            .map(DayCell::of)
            .toList();
    long days =
        cells.stream()
            .filter(
                cell ->
                    cell.hasPairs()
                        || (titled && cell.minutes() > 0)
                        || (cell.code().length() <= 2
                            && Legend.mayBeCode(cell.code())
                            && !Word.YES.matches(Names.fold(cell.code()))
                            && !cell.code().matches(".\\d")))
            .count();
    return 2 * days > cells.size();
  }
}
