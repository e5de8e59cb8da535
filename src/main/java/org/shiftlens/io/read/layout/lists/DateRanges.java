package org.shiftlens.io.read.layout.lists;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.CellKind;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;

/**
 * A list that has each period in one cell, such as "4.5. - 8.5.2026". It gets a column for each
 * end.
 */
public final class DateRanges implements Reshaper {
  private static final double SURE = 0.75;

  /** Apart, so that its words are read only for a sheet that may hold ranges. */
  private static final class Ends {
    static final Pattern BETWEEN =
        Pattern.compile(
            "(?i) [-–] |(?<=[.\\d])(?:–|(?<=\\.|\\.\\d{4}|/\\d{4})-)(?=\\d)| "
                + Word.TO.pattern()
                + " ");
  }

  private record Found(int row, int column) {}

  @Override
  public double sureness(Sheet sheet) {
    return find(sheet.head()).isPresent() ? SURE : 0;
  }

  @Override
  public Shape reshape(Sheet source) throws IOException {
    SheetCells sheet = SheetCells.of(source);
    find(source.head())
        .ifPresent(
            found -> {
              sheet.markHeader(found.row());
              IntStream.range(found.row() + 1, sheet.rows())
                  .filter(
                      row ->
                          !sheet.at(row, found.column()).isEmpty()
                              || (sheet.filled(row).length > 1
                                  && !Labels.isSum(sheet.firstIn(row))))
                  .forEach(row -> add(source.unfolded(), sheet, found, row));
            });
    source.unfolded().finish(sheet);
    return source.unfolded();
  }

  /** A cell that is no range is both ends, and so one day or a bad record. */
  private static void add(Unfolded table, SheetCells sheet, Found found, int row) {
    String[] cells = {};
    String period = sheet.at(row, found.column());
    List<String> ends = endsOf(period).orElse(List.of(period, period));
    List<String> who = new ArrayList<>();
    for (int column : sheet.filled(found.row())) {
      String header = sheet.at(found.row(), column);
      cells =
          column != found.column()
              ? Unfolded.with(cells, table.column(header), sheet.at(row, column))
              : Unfolded.with(
                  Unfolded.with(cells, table.column(SuppliedHeader.FROM), ends.get(0)),
                  table.column(SuppliedHeader.TO),
                  ends.get(1));
      who.add(
          Phrase.of(header).says(Term.PERSON, Term.NAME, Term.NAME_PART)
              ? sheet.at(row, column)
              : "");
      sheet.mark(row, column, SheetView.Role.USED);
    }
    table.add(cells, "", null, new Trail(sheet.place(), List.of()), sheet.ref(row, found.column()));
    table.meet(new Labels("", String.join(" ", who), List.of()), "", sheet.place());
  }

  /** A start takes the month and the year that it lacks from the end. */
  private static Optional<List<String>> endsOf(String text) {
    String[] ends = Ends.BETWEEN.split(text, 2);
    if (ends.length < 2 || !Dates.isWhole(ends[1])) {
      return Optional.empty();
    }
    if (Dates.isWhole(ends[0])) {
      return Optional.of(List.of(ends));
    }
    LocalDate last =
        ends[1].contains("/") ? Dates.unambiguous(ends[1]) : Dates.whole(ends[1], DateOrder.DMY);
    Dates.Day day = ends[0].contains("/") ? null : Dates.day(ends[0]);
    if (last == null || day == null || day.isWeekday()) {
      return Optional.empty();
    }
    return IntStream.rangeClosed(0, 365)
        .mapToObj(last::minusDays)
        .filter(
            date ->
                date.getDayOfMonth() == day.number()
                    && (day.month() < 0 || date.getMonthValue() == day.month() + 1))
        .findFirst()
        .map(first -> List.of(first.toString(), ends[1]));
  }

  /**
   * Below a header, a column holds only such cells and single dates, and no other has times or a
   * start.
   */
  private static Optional<Found> find(Head head) {
    return head.rows().stream()
        .filter(
            row ->
                row.filled() > 1
                    && row.count(CellKind::isValue) == 0
                    && Stream.of(row.cells())
                        .anyMatch(header -> Phrase.of(header).says(Term.PERSON, Term.NAME))
                    && Stream.of(row.cells())
                        .noneMatch(
                            header ->
                                header.endsWith(":")
                                    || DayPart.of(header) == DayPart.START
                                    || Phrase.of(header).is(Term.WORKED)))
        .limit(1)
        .flatMap(
            header ->
                IntStream.range(0, header.cells().length)
                    .filter(column -> holdsRanges(head.below(header.number()), column))
                    .mapToObj(column -> new Found(header.number() - 1, column)))
        .findFirst();
  }

  private static boolean holdsRanges(List<Head.Line> body, int column) {
    List<Head.Line> tried =
        body.stream().filter(row -> !row.cell(column).isEmpty()).limit(Head.ROWS / 10).toList();
    return tried.stream()
            .allMatch(
                row ->
                    row.count(kind -> kind == CellKind.TIME) == 0
                        && Character.isDigit(
                            row.cell(column).charAt(row.cell(column).length() - 1)))
        && 3 * tried.stream().filter(row -> endsOf(row.cell(column)).isPresent()).count()
            > tried.size();
  }
}
