package org.shiftlens.io.read.layout.grids;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.CodeLegend;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.io.read.layout.lists.Blocks;
import org.shiftlens.io.read.layout.lists.ListHeader;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/** People down and days across, or the reverse. */
public final class Grids implements Reshaper {
  private static final double SURE = 0.8;

  /** No more rows with values stand above a grid's days. */
  private static final int MOST_TITLES = 8;

  private static final int ROWS_TRIED = 32;

  @Override
  public double sureness(Sheet sheet) {
    if (sheet.choices().recipe() != null) {
      return CERTAIN;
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
    sheet.unfolded().finish(cells);
    return sheet.unfolded();
  }

  /**
   * Whether a row of days heads a grid, and is no row of a list, a period in a title, or the
   * weekdays of a schedule.
   */
  static boolean heads(SheetCells sheet, DayLine line) {
    int row = line.row();
    List<String> before = sheet.texts(row, sheet.between(0, line.first()).filled(row));
    List<String> behind = sheet.texts(row, sheet.between(line.end(), sheet.columns()).filled(row));
    if (Stream.concat(before.stream(), behind.stream())
            .anyMatch(text -> CellKind.of(text) == CellKind.TIME)
        || before.stream()
            .anyMatch(
                text ->
                    CellKind.of(text).isValue()
                        && !Dates.namesMonth(text)
                        && !text.matches("20\\d\\d")
                        && !text.equals("#")
                        && !(before.size() == 1 && Dates.isWhole(text)))
        || (before.stream().map(DayPart::of).filter(DayPart::isTime).count() > 1
            && sheet.texts(row + 1, line.columns()).stream()
                    .filter(ShiftRows::mayNamePeople)
                    .count()
                < 2)
        || (line.columns().length < 3
            && before.stream()
                .anyMatch(
                    text ->
                        text.endsWith(":") || Phrase.of(text).says(Term.OTHER_TIME, Term.START)))) {
      return false;
    }
    boolean titled =
        line.columns().length >= 10
            || sheet.firstIn(row - 1).endsWith(":")
            || !Labels.in(sheet, row - 1).isEmpty();
    boolean underHeaders =
        !titled
            && 2
                    * IntStream.of(line.columns())
                        .filter(column -> isHeaderOrValue(sheet.at(row - 1, column)))
                        .count()
                > line.columns().length;
    boolean overDates =
        !line.dates().isEmpty()
            && !line.standsAgainIn(sheet, row + 1)
            && IntStream.of(line.columns())
                .anyMatch(column -> CellKind.of(sheet.at(row + 1, column)) == CellKind.DATE);
    return !underHeaders && !overDates && row + 1 < sheet.rows();
  }

  /** Above a grid's days stand only weekdays, weeks, months and holidays. */
  private static boolean isHeaderOrValue(String text) {
    return text.length() > 2
        && Dates.day(text) == null
        && !Dates.namesMonth(text)
        && !Phrase.of(text).says(Term.COUNTER, Term.HOLIDAY);
  }

  private static boolean runsAcross(Sheet sheet, SheetCells top) {
    int titles = 0;
    for (Head.Line row : sheet.head().rows()) {
      DayLine line =
          row.filled() < 2 || row.count(kind -> kind == CellKind.TIME) > 0
              ? null
              : DayLine.in(top, row.number() - 1, 0, false, sheet.choices().dateOrder());
      if (line != null
          && heads(top, line)
          && (!line.hasOnlyWeekdays() || holdsDays(sheet, top, line))) {
        return true;
      }
      if (row.count(CellKind::isValue) > 0 && ++titles > MOST_TITLES) {
        break;
      }
    }
    return false;
  }

  /**
   * Weekdays alone head a weekly schedule, unless a title gives their week and their cells are no
   * flags.
   */
  private static boolean holdsDays(Sheet sheet, SheetCells top, DayLine line) {
    return line.columns().length >= 5
        && sheet.namesWeek(IntStream.rangeClosed(0, line.row()).mapToObj(top::line).toList())
        && IntStream.range(line.row() + 1, top.rows())
            .anyMatch(
                row ->
                    top.texts(row, line.columns()).stream()
                        .map(Names::fold)
                        .anyMatch(
                            text ->
                                !text.isEmpty()
                                    && !Word.YES.matches(text)
                                    && !Word.NO.matches(text)));
  }

  /**
   * Several columns are headed by names, months or shifts, over ranges, codes, names or in and out.
   */
  private static boolean runsDown(Sheet sheet, SheetCells top) {
    List<Head.Line> rows = sheet.head().rows();
    for (int at = 0; at + 2 < Math.min(rows.size(), MOST_TITLES + 4); at++) {
      Head.Line names = rows.get(at);
      if (names.count(kind -> kind == CellKind.DATE || kind == CellKind.TIME) > 0
          || names.filled() < 2
          || Stream.of(names.cells()).skip(1).anyMatch(text -> text.endsWith(":"))) {
        continue;
      }
      int days = firstColumnOfDays(sheet, top, names);
      if (days < 0) {
        continue;
      }
      List<Head.Line> body = rows.subList(at + 1, Math.min(rows.size(), at + ROWS_TRIED));
      int[] shifts =
          IntStream.range(1, names.kinds().size())
              .filter(column -> DayText.namesShift(names.cell(column)))
              .toArray();
      int[] people =
          IntStream.range(1, names.kinds().size())
              .filter(
                  column ->
                      names.kind(column) == CellKind.WORDS
                          && !Phrase.of(names.cell(column)).saysOnly(Term.values()))
              .toArray();
      boolean titled =
          rows.subList(0, at).stream()
              .map(row -> top.line(row.number() - 1))
              .anyMatch(
                  title ->
                      Dates.namesMonth(title)
                          || Phrase.of(title).says(Term.RECORD_LIST, Term.LEAVE_LIST, Term.ROSTER));
      ListHeader list = ListHeader.in(top, names.number() - 1);
      boolean listed =
          list != null
              && list.isTimed()
              && list.endRow() == names.number()
              && list.words().stream()
                      .filter(words -> DayPart.of(words).isTime() && words.saysOnly(Term.values()))
                      .count()
                  > 1;
      boolean ofPeople =
          people.length > 1
              && !listed
              && !hasOwnTimes(names)
              && (IntStream.of(people)
                      .allMatch(
                          column ->
                              DayPart.of(body.get(0).cell(column)) == DayPart.START
                                  && !names.cell(column).matches(".*\\d.*")
                                  && !Phrase.of(names.cell(column))
                                      .says(
                                          Term.DATE,
                                          Term.MOMENT,
                                          Term.SHIFT,
                                          Term.DURATION,
                                          Term.BREAK))
                  || (headsAlike(body, people)
                      && !(body.get(0).count(CellKind::isValue) == 0
                          && hasOwnTimes(body.get(0))
                          && body.get(0).cell(people[0]).isEmpty())
                      && holdDays(cellsIn(body, people), titled)));
      boolean ofShifts =
          shifts.length > 1
              && 2 * cellsIn(body, shifts).stream().filter(ShiftRows::mayNamePeople).count()
                  > cellsIn(body, shifts).size();
      if ((ofPeople || ofShifts) && days < (ofShifts ? shifts[0] : people[0])) {

        return Blocks.firstList(top).filter(found -> found.regions().size() > 1).isEmpty();
      }
    }
    return false;
  }

  /** Of those before the last that a row names; -1 if days run down none. */
  private static int firstColumnOfDays(Sheet sheet, SheetCells top, Head.Line names) {
    for (int column = 0; column < names.kinds().size() - 1; column++) {
      if (DayLine.in(top.turned(), column, names.number(), false, sheet.choices().dateOrder())
          != null) {
        return column;
      }
    }
    return -1;
  }

  /** Between the names and the first day, all people have the same headers. */
  private static boolean headsAlike(List<Head.Line> body, int[] people) {
    return body.stream()
        .takeWhile(
            row ->
                IntStream.range(0, people[0])
                    .mapToObj(row::cell)
                    .noneMatch(text -> Dates.isWhole(text) || Dates.day(text) != null))
        .allMatch(
            row ->
                row.count(CellKind::isMoment) > 0
                    || IntStream.of(people)
                            .mapToObj(row::cell)
                            .filter(
                                text ->
                                    CellKind.of(text) == CellKind.WORDS
                                        && Phrase.of(text).saysOnly(Term.values()))
                            .distinct()
                            .count()
                        < 2);
  }

  private static boolean hasOwnTimes(Head.Line header) {
    return IntStream.range(1, header.kinds().size())
        .mapToObj(column -> Phrase.of(header.cell(column)))
        .anyMatch(
            words ->
                words.saysOnly(Term.values())
                    && (DayPart.of(words).isTime() || words.says(Term.PERSON, Term.NAME)));
  }

  private static List<String> cellsIn(List<Head.Line> body, int[] columns) {
    return body.stream()
        .flatMap(row -> IntStream.of(columns).mapToObj(row::cell))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  /** Bare numbers are hours only under a title, since any table of figures by date has them. */
  private static boolean holdDays(List<String> cells, boolean titled) {
    long days =
        cells.stream()
            .filter(text -> CellKind.of(text) != CellKind.DATE)
            .map(text -> DayText.read(text, false))
            .filter(
                cell ->
                    cell instanceof DayCell.Code code
                        ? isCode(code.code())
                        : cell.hasPair() || cell instanceof DayCell.Empty || titled)
            .count();
    return 2 * days > cells.size();
  }

  private static boolean isCode(String text) {
    String folded = Names.fold(text);
    return Word.DAY_OFF.matches(folded)
        || DayText.isLeave(Phrase.of(text))
        || DayText.namesShift(text)
        || (text.length() <= 2
            && CodeLegend.mayBeCode(text)
            && !Word.YES.matches(folded)
            && !folded.equals("no")
            && !text.matches(".\\d"));
  }
}
