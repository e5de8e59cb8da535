package org.shiftlens.io.read.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.DateOrder;

/**
 * The header of a list in which each row is a person's day, or a part of it.
 *
 * @param first the column at which it begins; lists may stand side by side
 * @param date the column of the days, or -1
 * @param day the column whose cells each hold a whole day, as ranges, punches or codes; or -1
 */
record ListHeader(int first, List<String> names, List<Phrase> words, int date, int day) {
  private static final int ROWS_TRIED = 40;

  /** The lists that a row heads; none if it is no header. */
  static List<ListHeader> in(SheetCells sheet, int row) {
    int[] filled = sheet.filled(row);
    if (filled.length < 2
        || IntStream.of(filled)
            .mapToObj(column -> sheet.at(row, column))
            .anyMatch(
                text ->
                    (!Character.isLetter(text.charAt(0)) && text.charAt(0) != '#')
                        || text.endsWith(":")
                        || CellKind.of(text) != CellKind.WORDS)) {
      return List.of();
    }
    String opening = sheet.at(row, filled[0]);
    int[] starts =
        IntStream.of(filled)
            .filter(column -> sheet.at(row, column).equalsIgnoreCase(opening))
            .toArray();
    List<ListHeader> lists = new ArrayList<>();
    for (int at = 0; at < starts.length; at++) {
      lists.add(
          of(
              sheet,
              row,
              starts.length == 1 ? 0 : starts[at],
              at + 1 < starts.length ? starts[at + 1] : filled[filled.length - 1] + 1));
    }
    return lists.stream()
                .allMatch(
                    list ->
                        list.day >= 0
                            || list.parts().anyMatch(part -> part.isTime() || part == Part.HOURS))
            && lists.get(0).words.stream().filter(header -> header.says(Term.values())).count() > 1
        ? lists
        : List.of();
  }

  int end() {
    return first + names.size();
  }

  Stream<Part> parts() {
    return words.stream().map(Part::of);
  }

  /** The columns that say who it is. */
  int[] people() {
    return IntStream.range(0, names.size())
        .filter(
            at ->
                first + at != day
                    && !words.get(at).says(Term.COUNTER, Term.ACTIVITY, Term.GROUP, Term.DURATION)
                    && words.get(at).says(Term.PERSON, Term.NAME, Term.NAME_PART))
        .map(at -> first + at)
        .toArray();
  }

  private static ListHeader of(SheetCells sheet, int row, int first, int end) {
    List<String> names =
        IntStream.range(first, end)
            .mapToObj(column -> sheet.at(row, column).replace('\n', ' '))
            .toList();
    List<Phrase> words = names.stream().map(name -> Phrase.among(name, names)).toList();
    IntFunction<List<String>> below =
        column ->
            IntStream.range(row + 1, Math.min(sheet.rows(), row + ROWS_TRIED))
                .mapToObj(line -> sheet.at(line, column))
                .filter(text -> !text.isEmpty() && !text.equals(sheet.at(row, column)))
                .toList();
    IntPredicate dated =
        column ->
            words.get(column - first).says(Term.DATE)
                && !words
                    .get(column - first)
                    .says(Term.START, Term.END, Term.OTHER_TIME, Term.REQUEST);
    int date =
        IntStream.range(first, end)
            .filter(dated)
            .filter(
                column ->
                    some(
                        below.apply(column),
                        text ->
                            Dates.whole(text, DateOrder.DMY) != null
                                || Dates.whole(text, DateOrder.MDY) != null))
            .findFirst()
            .orElseGet(
                () ->
                    IntStream.range(first, end)
                        .filter(dated)
                        .filter(column -> some(below.apply(column), Dates::isNumbered))
                        .findFirst()
                        .orElse(-1));
    boolean timed = words.stream().map(Part::of).anyMatch(Part::isTime);
    int day =
        IntStream.range(first, end)
            .filter(
                column ->
                    !timed
                        && column != date
                        && !words.get(column - first).says(Term.BREAK, Term.OTHER_TIME))
            .filter(
                column ->
                    below.apply(column).stream()
                            .filter(
                                text ->
                                    Character.isDigit(text.charAt(0))
                                        && CellKind.of(text) != CellKind.DATE
                                        && !words.get(column - first).says(Term.NUMBER))
                            .anyMatch(text -> DayCell.of(text).hasPairs())
                        && words
                            .get(column - first)
                            .says(
                                Term.DURATION, Term.DIRECTION, Term.SHIFT, Term.START, Term.TIMES))
            .findFirst()
            .orElseGet(
                () ->
                    IntStream.range(first, end)
                        .filter(
                            column ->
                                !timed
                                    && date >= 0
                                    && words.get(column - first).is(Term.SHIFT)
                                    && some(
                                        below.apply(column),
                                        text ->
                                            Legend.mayBeCode(text)
                                                || Character.isLetter(text.charAt(0)))
                                    && IntStream.range(first, end)
                                        .noneMatch(
                                            other ->
                                                Part.of(words.get(other - first)) == Part.HOURS
                                                    || some(
                                                        below.apply(other),
                                                        text ->
                                                            CellKind.of(text) == CellKind.TIME)))
                        .findFirst()
                        .orElse(-1));
    return new ListHeader(first, names, words, date, day);
  }

  private static boolean some(List<String> cells, Predicate<String> test) {
    List<String> tried = cells.subList(0, Math.min(8, cells.size()));
    return 3 * tried.stream().filter(test).count() > tried.size();
  }
}
