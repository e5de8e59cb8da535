package org.shiftlens.io.read.layout.lists;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayParts;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/**
 * The header of a list in which each row is a person's day, or a part of it.
 *
 * @param names by column, from the sheet's first
 * @param endRow the row after its one or two
 * @param date the column of the days, or -1
 * @param day the column whose cells each hold a whole day, as ranges, punches or codes; or -1
 */
public record ListHeader(
    List<String> names, List<Phrase> words, List<DayPart> parts, int endRow, int date, int day) {
  private static final int ROWS_TRIED = 40;
  private static final int CELLS_TRIED = 8;

  /** Null if the row heads no list. */
  public static @Nullable ListHeader in(SheetCells sheet, int row) {
    if (!holdsOnlyWords(sheet, row)) {
      return null;
    }
    boolean twoLines = goesOn(sheet, row);
    int end =
        IntStream.concat(
                    IntStream.of(sheet.filled(row)),
                    IntStream.of(twoLines ? sheet.filled(row + 1) : new int[0]))
                .max()
                .orElseThrow()
            + 1;
    IntFunction<List<String>> cells =
        line ->
            IntStream.range(0, end)
                .mapToObj(column -> sheet.at(line, column).replace('\n', ' '))
                .toList();
    List<String> names =
        twoLines ? HeaderLines.joined(cells.apply(row), cells.apply(row + 1)) : cells.apply(row);
    List<Phrase> words = names.stream().map(name -> Phrase.among(name, names)).toList();
    ListHeader list =
        new ListHeader(
                names,
                words,
                words.stream().map(DayPart::of).toList(),
                row + (twoLines ? 2 : 1),
                -1,
                -1)
            .withDays(sheet);
    boolean worked =
        list.day >= 0
            || list.parts.stream().anyMatch(part -> part.isTime() || part == DayPart.HOURS)
            || words.stream()
                .anyMatch(header -> header.is(Term.MOMENT) || header.says(Term.REGULAR))
            || IntStream.of(list.leave())
                    .filter(
                        column ->
                            words.get(column).says(Term.HOURS)
                                && !words.get(column).says(Term.STOCK))
                    .count()
                > 1;
    return worked
            && words.stream().filter(header -> header.says(Term.values())).limit(2).count() > 1
        ? list
        : null;
  }

  ListHeader movedDown(int rows) {
    return new ListHeader(names, words, parts, endRow + rows, date, day);
  }

  IntStream columns() {
    return IntStream.range(0, names.size());
  }

  public boolean isTimed() {
    return parts.stream().anyMatch(DayPart::isTime);
  }

  /** In a list without times, whether a row has hours, and words for what they were spent on. */
  boolean statesOnlyHours(List<String> cells) {
    int hours = parts.indexOf(DayPart.HOURS);
    return !isTimed()
        && hours >= 0
        && DayText.asHours(DayText.read(cells.get(hours), false)) instanceof DayCell.Hours
        && cells.stream().anyMatch(text -> CellKind.of(text) == CellKind.WORDS)
        && cells.stream().noneMatch(Labels::isSum);
  }

  /** The columns that say who it is. */
  int[] people() {
    return columns()
        .filter(
            column ->
                column != day
                    && !words
                        .get(column)
                        .says(Term.COUNTER, Term.ACTIVITY, Term.GROUP, Term.DURATION, Term.SUBJECT)
                    && words.get(column).says(Term.PERSON, Term.NAME, Term.NAME_PART))
        .toArray();
  }

  /** The columns that each hold the hours of one kind of leave. */
  int[] leave() {
    return columns().filter(column -> parts.get(column) == DayPart.LEAVE).toArray();
  }

  /** Without times, the columns whose hours add up to a day's work: regular hours and overtime. */
  int[] work() {
    boolean split = !isTimed() && words.stream().anyMatch(header -> header.says(Term.REGULAR));
    return columns()
        .filter(
            column ->
                split
                    && words.get(column).says(Term.REGULAR, Term.OVERTIME)
                    && words
                        .get(column)
                        .saysOnly(
                            Term.REGULAR, Term.OVERTIME, Term.HOURS, Term.WORKED, Term.FILLER))
        .toArray();
  }

  /** Hours and minutes in columns of their own are one time. */
  String cellAt(SheetCells sheet, int row, int column) {
    String own = sheet.at(row, column);
    String minutes = sheet.at(row, column + 1);
    return column + 1 < parts.size()
            && parts.get(column + 1) == DayPart.MINUTES
            && own.matches("\\d+")
            && minutes.matches("\\d{0,2}")
        ? own + ":" + "0".repeat(2 - minutes.length()) + minutes
        : own;
  }

  /** A row as one day: its times in their order, its break, or its hours. */
  DayCell dayIn(SheetCells sheet, int row, Function<String, DayCell> dayOf) {
    DayParts found = new DayParts(dayOf);
    columns()
        .filter(column -> parts.get(column) != DayPart.NONE || column == day)
        .forEach(
            column ->
                found.add(
                    column == day || parts.get(column) == DayPart.RANGES
                        ? DayPart.NONE
                        : parts.get(column),
                    cellAt(sheet, row, column)));
    return found.day();
  }

  private ListHeader withDays(SheetCells sheet) {
    IntFunction<List<String>> below =
        column ->
            IntStream.range(endRow, Math.min(sheet.rows(), endRow + ROWS_TRIED))
                .mapToObj(line -> sheet.at(line, column))
                .filter(text -> !text.isEmpty() && !text.equals(names.get(column)))
                .toList();
    IntPredicate headed =
        column ->
            words.get(column).says(Term.DATE)
                && !words
                    .get(column)
                    .says(Term.START, Term.END, Term.OTHER_TIME, Term.REQUEST, Term.DURATION);
    IntPredicate possible =
        column -> headed.test(column) || (names.get(column).isEmpty() && column < 3);
    int dates =
        Stream.<Predicate<String>>of(
                Dates::isWhole, Dates::isNumbered, text -> Dates.weekday(text) >= 0)
            .flatMapToInt(
                test ->
                    IntStream.concat(columns().filter(headed), columns().filter(possible))
                        .filter(column -> some(below.apply(column), test)))
            .findFirst()
            .orElse(-1);
    // A list of holidays may give the hours of its half days.
    boolean holidays =
        Phrase.of(sheet.place().file() + " " + sheet.place().sheet()).says(Term.HOLIDAY_LIST)
            || columns()
                .anyMatch(
                    column ->
                        dates >= 0
                            && words.get(column).is(Term.HOLIDAY)
                            && below.apply(column).size() >= below.apply(dates).size());
    IntPredicate free =
        column ->
            !isTimed()
                && !holidays
                && column != dates
                && !words
                    .get(column)
                    .says(Term.BREAK, Term.OTHER_TIME, Term.NUMBER, Term.REMARK, Term.COUNTER);
    IntPredicate ranges =
        column ->
            dates >= 0
                && some(
                    below.apply(column),
                    text -> text.matches("(?is).*\\d[:h.]\\d\\d.*") && isRange(text));
    // Under a header that we do not know, a few ranges are a remark.
    IntPredicate filled =
        column ->
            columns().filter(ranges).count() > 1
                || (!words.get(column).says(Term.HALF)
                    && 2 * below.apply(column).size() > below.apply(dates).size());
    IntPredicate pairs =
        ranges
            .and(filled)
            .or(
                column ->
                    words
                            .get(column)
                            .says(Term.DURATION, Term.DIRECTION, Term.SHIFT, Term.START, Term.TIMES)
                        && below.apply(column).stream().anyMatch(ListHeader::isRange));
    IntPredicate codes =
        column ->
            dates >= 0
                && words.get(column).is(Term.SHIFT)
                && some(below.apply(column), text -> Character.isLetter(text.charAt(0)))
                && columns()
                    .noneMatch(
                        other ->
                            parts.get(other) == DayPart.HOURS
                                || some(
                                    below.apply(other),
                                    text -> CellKind.of(text) == CellKind.TIME));
    int days =
        IntStream.concat(
                columns()
                    .filter(free.and(pairs))
                    .boxed()
                    .sorted(Comparator.comparing(column -> words.get(column).says(Term.SHIFT)))
                    .mapToInt(column -> column),
                columns().filter(free.and(codes)))
            .findFirst()
            .orElse(-1);
    List<DayPart> found =
        columns()
            .mapToObj(
                column ->
                    days >= 0
                            && column > days
                            && free.and(ranges).test(column)
                            && follows(sheet, days, column)
                        ? DayPart.RANGES
                        : dates >= 0 && holdsLeave(sheet, column)
                            ? DayPart.LEAVE
                            : column > 0
                                    && words.get(column).is(Term.MINUTES)
                                    && words.get(column - 1).says(Term.HOURS)
                                ? DayPart.MINUTES
                                : parts.get(column))
            .toList();
    return new ListHeader(names, words, found, endRow, dates, days);
  }

  private static boolean isRange(String text) {
    return CellKind.of(text) != CellKind.DATE && DayText.read(text, false).hasPair();
  }

  /** An afternoon begins after the morning has ended. A plan lies over the day's times. */
  private boolean follows(SheetCells sheet, int first, int later) {
    return rowsTried()
        .allMatch(
            row -> {
              List<DayCell.Clock> before = DayText.read(sheet.at(row, first), false).times();
              List<DayCell.Clock> after = DayText.read(sheet.at(row, later), false).times();
              return before.size() < 2
                  || after.size() < 2
                  || Math.floorMod(
                          after.get(0).minutes() - before.get(0).minutes(), DayCell.Clock.DAY)
                      >= Math.floorMod(
                          before.get(1).minutes() - before.get(0).minutes(), DayCell.Clock.DAY);
            });
  }

  /** What is left of it, or what most days of work have, is a balance. */
  private boolean holdsLeave(SheetCells sheet, int column) {
    Phrase header = words.get(column);
    if (!DayText.isLeave(header)
        || header.says(Term.STOCK, Term.TIME_BALANCE, Term.REST_OF_VACATION, Term.ENTITLEMENT)
        || !header.saysOnly(
            Term.VACATION,
            Term.SICKNESS,
            Term.PAID_LEAVE,
            Term.UNPAID_LEAVE,
            Term.ACCOUNT,
            Term.HOURS,
            Term.FILLER)) {
      return false;
    }
    int[] worked =
        rowsTried()
            .filter(
                row ->
                    columns()
                            .filter(
                                other ->
                                    other != column
                                        && CellKind.of(sheet.at(row, other)) == CellKind.TIME
                                        && parts.get(other) != DayPart.DERIVED)
                            .count()
                        > 1)
            .toArray();
    return worked.length < 3
        || 2
                * IntStream.of(worked)
                    .filter(row -> sheet.at(row, column).matches(".*[1-9].*"))
                    .count()
            <= worked.length;
  }

  private IntStream rowsTried() {
    return IntStream.range(endRow, endRow + ROWS_TRIED);
  }

  /** Signs such as "+/-" head columns too. A line of captions and their values heads none. */
  static boolean holdsOnlyWords(SheetCells sheet, int row) {
    List<String> texts = sheet.texts(row, sheet.filled(row));
    long captions = texts.stream().filter(text -> text.endsWith(":")).count();
    return texts.size() > 1
        && texts.stream()
            .allMatch(
                text ->
                    CellKind.of(text) == CellKind.WORDS
                        && (!Character.isDigit(text.charAt(0))
                            || text.matches("\\d[.ªº°a-z]{0,2} \\p{L}{3,}\\D*")))
        && (captions == texts.size() || 4 * captions < texts.size());
  }

  /**
   * A second line gives units, or the times below a word that spans them. The first then heads some
   * column alone.
   */
  private static boolean goesOn(SheetCells sheet, int row) {
    int[] lower = sheet.filled(row + 1);
    if (HeaderLines.givesUnits(sheet.texts(row + 1, lower))) {
      return true;
    }
    return holdsOnlyWords(sheet, row + 1)
        && timesIn(sheet, row + 1) > 1
        && (timesIn(sheet, row + 1) > timesIn(sheet, row)
            || IntStream.of(lower).anyMatch(column -> sheet.at(row, column).isEmpty()))
        && IntStream.of(sheet.filled(row))
            .anyMatch(
                column ->
                    sheet.at(row + 1, column).isEmpty()
                        && IntStream.range(row + 2, row + ROWS_TRIED)
                            .anyMatch(
                                later ->
                                    !sheet.at(later, column).isEmpty()
                                        && !holdsOnlyWords(sheet, later)
                                        && Headings.dateIn(sheet, later).isEmpty()));
  }

  private static long timesIn(SheetCells sheet, int row) {
    return sheet.texts(row, sheet.filled(row)).stream()
        .filter(text -> DayPart.of(text).isTime() && Phrase.of(text).words().size() < 3)
        .count();
  }

  private static boolean some(List<String> cells, Predicate<String> test) {
    List<String> tried = cells.subList(0, Math.min(CELLS_TRIED, cells.size()));
    return 3 * tried.stream().filter(test).count() > tried.size();
  }
}
