package org.shiftlens.io.read.layout.lists;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.CellKind;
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
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/**
 * Lists that leave something to their surroundings: the person or the day stands above them, only
 * on a first row, or in the name of the sheet; or one cell holds a whole day.
 */
public final class Blocks implements Reshaper {
  private static final double SURE = 0.7;
  private static final int MOST_TITLES = 25;

  /** The first header of a sheet, and the regions side by side that each have it. */
  public record Found(int row, ListHeader header, List<SheetCells> regions) {}

  @Override
  public double sureness(Sheet sheet) {

    SheetCells top = SheetCells.topOf(sheet);
    return firstList(top).filter(found -> needsReshaping(sheet, top, found)).isPresent() ? SURE : 0;
  }

  @Override
  public Shape reshape(Sheet sheet) throws IOException {
    SheetCells cells = SheetCells.of(sheet);
    List<SheetCells> regions = firstList(cells).map(Found::regions).orElse(List.of(cells));
    BlockReader first = null;
    for (SheetCells region : regions) {
      BlockReader reader = new BlockReader(sheet, region, regions.size() > 1, first);
      reader.read();
      first = Objects.requireNonNullElse(first, reader);
    }
    sheet.unfolded().finish(cells);
    return sheet.unfolded();
  }

  public static Optional<Found> firstList(SheetCells sheet) {
    return IntStream.range(0, sheet.rows())
        .filter(row -> sheet.filled(row).length > 1)
        .limit(MOST_TITLES)
        .boxed()
        .flatMap(row -> listAt(sheet, row).stream())
        .findFirst();
  }

  /**
   * Lists stand side by side where a header's first word recurs, each with its own days or people.
   */
  private static Optional<Found> listAt(SheetCells sheet, int row) {
    ListHeader whole = ListHeader.in(sheet, row);
    if (whole == null || !Labels.in(sheet, row).isEmpty()) {
      return Optional.empty();
    }
    int[] starts =
        IntStream.of(sheet.filled(row))
            .filter(column -> sheet.at(row, column).equalsIgnoreCase(sheet.firstIn(row)))
            .toArray();
    List<SheetCells> regions =
        IntStream.range(0, starts.length)
            .mapToObj(
                at ->
                    sheet.between(
                        at == 0 ? 0 : starts[at],
                        at + 1 < starts.length ? starts[at + 1] : sheet.columns()))
            .toList();
    List<ListHeader> headers =
        regions.stream()
            .map(region -> ListHeader.in(region, row))
            .filter(each -> each != null && (each.date() >= 0 || each.people().length > 0))
            .toList();
    return Optional.of(
        headers.size() == regions.size()
            ? new Found(row, headers.get(0), regions)
            : new Found(row, whole, List.of(sheet)));
  }

  private static boolean needsReshaping(Sheet sheet, SheetCells top, Found found) {
    ListHeader list = found.header();
    List<Head.Line> body = sheet.head().below(list.endRow());
    List<String> titles = IntStream.range(0, found.row()).mapToObj(top::line).toList();
    List<String> days =
        body.stream()
            .map(row -> list.date() < 0 ? "" : row.cell(list.date()))
            .filter(text -> !text.isEmpty())
            .limit(3)
            .toList();
    if (!days.isEmpty()
        && days.stream().noneMatch(text -> Dates.isWhole(text) || Dates.isNumbered(text))) {
      return sheet.namesWeek(titles);
    }
    if (list.date() < 0
        && body.stream()
            .noneMatch(
                row ->
                    row.count(kind -> kind == CellKind.DATE) > 0
                        && Headings.dateIn(top, row.number() - 1).isEmpty())) {
      return list.people().length > 0
          && (Dates.isWhole(sheet.place().sheet())
              || IntStream.rangeClosed(0, list.endRow())
                  .anyMatch(row -> !Headings.dateIn(top, row).isEmpty())
              || Stream.concat(
                      Stream.ofNullable(Headings.partialDay(sheet.place().sheet())),
                      IntStream.rangeClosed(0, list.endRow())
                          .boxed()
                          .flatMap(row -> Stream.ofNullable(Headings.dayIn(top, row))))
                  .anyMatch(day -> !day.isWeekday() || sheet.namesWeek(titles)));
    }
    if (found.regions().size() > 1
        || list.day() >= 0
        || list.parts().contains(DayPart.MINUTES)
        || days.stream().anyMatch(Dates::isNumbered)
        || hasHoursByKind(body, list)) {
      return true;
    }
    if (list.people().length > 0) {
      return (sheet.isOneOfSeveral() && namesPeriod(sheet.place().sheet()))
          || leavesOutNames(body, list)
          || leavesOutDates(body, list);
    }
    boolean labelled =
        IntStream.rangeClosed(0, list.endRow())
                .anyMatch(
                    row ->
                        !(row < found.row() ? Headings.labelsIn(top, row) : Labels.in(top, row))
                            .isEmpty())
            || IntStream.range(list.endRow(), top.rows() - 1)
                    .filter(
                        row ->
                            !Headings.bareName(top, row).isEmpty()
                                && top.filled(row + 1).length > 1)
                    .count()
                > (Headings.bareName(top, found.row() - 1).isEmpty() ? 1 : 0);
    boolean captioned =
        IntStream.range(list.endRow(), top.rows())
            .anyMatch(row -> top.firstIn(row).contains(":") && !Labels.in(top, row).isEmpty());
    return (labelled && (captioned || fitsOnePerson(body, list)))
        || (!mayNamePeople(body, list) && (labelled || sheet.isOneOfSeveral()))
        || leavesOutDates(body, list);
  }

  private static boolean namesPeriod(String sheet) {
    return Dates.namesMonth(sheet)
        || Dates.holdsDate(sheet)
        || (Phrase.of(sheet).is(Term.COUNTER) && sheet.matches(".*\\d.*"));
  }

  /** No day stands twice, or, where the list has none, no start. */
  private static boolean fitsOnePerson(List<Head.Line> body, ListHeader list) {
    int column = list.date() >= 0 ? list.date() : list.parts().indexOf(DayPart.START);
    List<String> days =
        body.stream()
            .takeWhile(row -> column >= 0 && !row.cell(column).equals(list.names().get(column)))
            .filter(row -> row.kind(column) == CellKind.DATE)
            .map(row -> row.cell(column).replaceFirst("[ T]\\d\\d?:.*", ""))
            .toList();
    return days.size() > 2 && Set.copyOf(days).size() == days.size();
  }

  /** Whether a column of words or numbers has a header that does not rule it out. */
  private static boolean mayNamePeople(List<Head.Line> body, ListHeader list) {
    List<Head.Line> rows = body.stream().filter(row -> row.count(CellKind::isMoment) > 0).toList();
    return list.columns()
        .filter(
            column ->
                list.parts().get(column) == DayPart.NONE
                    && column != list.date()
                    && !list.names().get(column).isEmpty())
        .anyMatch(
            column -> {
              Phrase header = list.words().get(column);
              long words =
                  rows.stream()
                      .filter(
                          row ->
                              row.kind(column) == CellKind.WORDS
                                  && Dates.weekday(row.cell(column)) < 0)
                      .count();
              return header.says(Term.NUMBER)
                  ? !header.says(Term.COUNTER, Term.ACTIVITY, Term.KIND)
                      && !header.is(Term.RUNNING_NUMBER)
                  : !rows.isEmpty()
                      && words == rows.size()
                      && !header.says(
                          Term.REMARK,
                          Term.KIND,
                          Term.STATUS,
                          Term.ACTIVITY,
                          Term.DIRECTION,
                          Term.GROUP,
                          Term.DATE,
                          Term.COUNTER,
                          Term.OTHER_PERSON,
                          Term.SIGNATURE);
            });
  }

  /**
   * Some row has leave in a column of its own and no times, or work is parted into regular and
   * overtime.
   */
  private static boolean hasHoursByKind(List<Head.Line> body, ListHeader list) {
    return list.date() >= 0
        && (list.work().length > 1
            || body.stream()
                .anyMatch(
                    row ->
                        row.count(kind -> kind == CellKind.DATE) > 0
                            && list.columns()
                                .noneMatch(
                                    column ->
                                        list.parts().get(column).isTime()
                                            && !row.cell(column).isEmpty())
                            && IntStream.of(list.leave())
                                .mapToObj(row::cell)
                                .anyMatch(
                                    text ->
                                        DayText.asHours(DayText.read(text, false))
                                                instanceof DayCell.Hours
                                            || text.equalsIgnoreCase("x"))));
  }

  /**
   * A name that is left out below itself never stands twice in a row. One that was forgotten stays
   * empty.
   */
  private static boolean leavesOutNames(List<Head.Line> body, ListHeader list) {
    List<String> names =
        body.stream()
            .filter(row -> row.count(CellKind::isMoment) > 0 && !Labels.isSum(row.cell(0)))
            .map(
                row ->
                    IntStream.of(list.people()).mapToObj(row::cell).collect(Collectors.joining()))
            .toList();
    long unnamed = names.stream().filter(String::isEmpty).count();
    boolean repeats =
        IntStream.range(1, names.size())
            .anyMatch(at -> !names.get(at).isEmpty() && names.get(at).equals(names.get(at - 1)));
    boolean headed = !body.isEmpty() && body.get(0).count(CellKind::isMoment) == 0;
    return !names.isEmpty()
        && (headed || !names.get(0).isEmpty())
        && !repeats
        && unnamed > 1
        && 3 * unnamed >= names.size();
  }

  /** Rows without a date each go on where the row above them ended. */
  private static boolean leavesOutDates(List<Head.Line> body, ListHeader list) {
    int start = list.parts().indexOf(DayPart.START);
    int end = list.parts().indexOf(DayPart.END);
    if (list.date() < 0 || start < 0 || end < 0) {
      return list.date() >= 0
          && list.words().stream().noneMatch(Sums::isOfContract)
          && body.stream()
                      .filter(
                          row ->
                              row.cell(list.date()).isEmpty()
                                  && list.statesOnlyHours(
                                      list.columns().mapToObj(row::cell).toList()))
                      .count()
                  * 4
              > Math.max(4, body.size());
    }
    int[] undated =
        IntStream.range(1, body.size())
            .filter(
                at ->
                    body.get(at).cell(list.date()).isEmpty()
                        && body.get(at).kind(start) == CellKind.TIME
                        && body.get(at).kind(end) == CellKind.TIME)
            .toArray();
    boolean named =
        IntStream.of(undated)
            .anyMatch(
                at ->
                    IntStream.of(list.people())
                        .anyMatch(column -> !body.get(at).cell(column).isEmpty()));
    boolean goesOn =
        IntStream.of(undated)
            .allMatch(
                at ->
                    DayText.clock(body.get(at).cell(start)).minutes()
                        >= DayText.clock(body.get(at - 1).cell(end)).minutes());
    boolean dateRepeats =
        IntStream.range(1, body.size())
            .anyMatch(
                at ->
                    body.get(at).kind(list.date()) == CellKind.DATE
                        && body.get(at)
                            .cell(list.date())
                            .equals(body.get(at - 1).cell(list.date())));
    return undated.length > 0
        && ((goesOn && !named)
            || (undated.length > 1 && !dateRepeats && 4 * undated.length >= body.size()));
  }
}
