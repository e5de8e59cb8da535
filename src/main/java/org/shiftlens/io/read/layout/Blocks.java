package org.shiftlens.io.read.layout;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.text.Term;
import org.shiftlens.time.DateOrder;

/**
 * Lists that leave something to their surroundings: the person or the day stands above them, only
 * on a first row, or in the name of the sheet; or one cell holds a whole day.
 */
final class Blocks implements Reshaper {
  private static final double SURE = 0.7;
  private static final int MOST_TITLES = 25;

  @Override
  public double sureness(Sheet sheet) {
    if (sheet.choices().recipe() != null
        || sheet.choices().headerRow() != null
        || sheet.place().isCalendar()) {
      return 0;
    }
    SheetCells top = SheetCells.topOf(sheet);
    for (Head.Line line :
        sheet.head().rows().subList(0, Math.min(MOST_TITLES, sheet.head().rows().size()))) {
      List<ListHeader> lists =
          line.count(CellKind::isValue) > 0 ? List.of() : ListHeader.in(top, line.number() - 1);
      if (!lists.isEmpty()) {
        return needsReshaping(sheet, top, line.number() - 1, lists) ? SURE : 0;
      }
    }
    return 0;
  }

  @Override
  public Shape reshape(Sheet sheet) throws IOException {
    SheetCells cells = SheetCells.of(sheet);
    new BlockReader(sheet, cells).read();
    sheet.unfolded().finish(cells, false);
    return sheet.unfolded();
  }

  private static boolean needsReshaping(
      Sheet sheet, SheetCells top, int header, List<ListHeader> lists) {
    ListHeader list = lists.get(0);
    List<Head.Line> body = sheet.head().below(header + 1);
    boolean dated =
        list.date() >= 0
            || body.stream()
                .anyMatch(row -> row.count(kind -> kind == CellKind.DATE) > 0 && row.filled() > 1);
    if (!dated) {
      return list.people().length > 0
          && (Dates.whole(sheet.place().sheet(), DateOrder.DMY) != null
              || IntStream.range(0, header)
                  .anyMatch(row -> !BlockReader.dateIn(top, row).isEmpty()));
    }
    if (lists.size() > 1
        || list.day() >= 0
        || (list.date() >= 0
            && body.stream()
                .limit(3)
                .anyMatch(
                    row ->
                        row.kind(list.date()) != CellKind.DATE
                            && Dates.isNumbered(row.cell(list.date()))))) {
      return true;
    }
    if (list.people().length > 0) {
      return (sheet.isOneOfSeveral() && Dates.namesMonth(sheet.place().sheet()))
          || fillsDown(body, list);
    }
    boolean numbered =
        list.words().stream()
            .anyMatch(words -> words.says(Term.NUMBER) && !words.says(Term.COUNTER));
    boolean labelled =
        IntStream.range(0, header).anyMatch(row -> !Labels.in(top, row).isEmpty())
            || body.stream()
                    .limit(body.size() - 1L)
                    .filter(
                        row ->
                            row.filled() == 1
                                && row.kind(0) == CellKind.WORDS
                                && !Labels.isSum(row.cell(0)))
                    .count()
                > 1;
    boolean unnamed =
        IntStream.range(list.first(), list.end())
            .allMatch(
                column ->
                    list.words().get(column - list.first()).says(Term.values())
                        || !Head.mostly(body, column, kind -> kind == CellKind.WORDS)
                        || body.stream()
                            .allMatch(
                                row ->
                                    row.cell(column).isEmpty()
                                        || Dates.day(row.cell(column)) != null));
    return labelled
        || (sheet.isOneOfSeveral() && !numbered && unnamed)
        || (list.date() >= 0
            && body.stream()
                    .filter(
                        row ->
                            row.cell(list.date()).isEmpty()
                                && row.count(kind -> kind == CellKind.TIME) > 1)
                    .count()
                > 1);
  }

  /**
   * A name that is left out below itself never stands twice in a row, and neither does its number.
   */
  private static boolean fillsDown(List<Head.Line> body, ListHeader list) {
    Function<Head.Line, String> who =
        row -> IntStream.of(list.people()).mapToObj(row::cell).collect(Collectors.joining());
    List<Head.Line> rows =
        body.stream()
            .filter(row -> row.count(CellKind::isMoment) > 0 && !Labels.isSum(row.cell(0)))
            .toList();
    List<String> named = rows.stream().map(who).filter(name -> !name.isEmpty()).toList();
    long unnamed = rows.size() - (long) named.size();
    boolean repeats =
        IntStream.range(1, rows.size())
            .anyMatch(
                at ->
                    !who.apply(rows.get(at)).isEmpty()
                        && who.apply(rows.get(at)).equals(who.apply(rows.get(at - 1))));
    long undated =
        list.date() < 0
            ? 0
            : rows.stream()
                .filter(
                    row ->
                        row.cell(list.date()).isEmpty()
                            && row.count(kind -> kind == CellKind.TIME) > 1)
                .count();
    return !rows.isEmpty()
        && !who.apply(rows.get(0)).isEmpty()
        && ((!repeats && unnamed > 0 && 3 * unnamed >= rows.size() && (unnamed > 1 || undated > 0))
            || (undated > 1 && 4 * undated >= rows.size()));
  }
}
