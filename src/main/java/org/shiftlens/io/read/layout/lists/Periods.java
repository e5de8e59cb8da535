package org.shiftlens.io.read.layout.lists;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayPart;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** A row for each person, with several periods side by side, as lists of leave have them. */
public final class Periods implements Reshaper {
  private static final double SURE = 0.9;
  private static final int MOST_TITLES = 12;

  /**
   * @param starts the first column of each period, which all have the same headers
   */
  private record Found(int row, List<String> upper, List<String> names, int[] starts) {
    int width() {
      return starts[1] - starts[0];
    }

    int end() {
      return Math.min(names.size(), starts[starts.length - 1] + width());
    }
  }

  @Override
  public double sureness(Sheet sheet) {
    return find(SheetCells.topOf(sheet)).isPresent() ? SURE : 0;
  }

  @Override
  public Shape reshape(Sheet source) throws IOException {
    SheetCells sheet = SheetCells.of(source);
    Unfolded table = source.unfolded();
    find(sheet)
        .ifPresent(
            found -> {
              sheet.markHeader(found.row());
              IntStream.range(found.row() + 1, sheet.rows())
                  .filter(row -> !Labels.isSum(sheet.firstIn(row)))
                  .forEach(row -> read(sheet, found, row, table));
            });
    table.finish(sheet);
    return table;
  }

  private static void read(SheetCells sheet, Found found, int row, Unfolded table) {
    String[] shared = {};
    List<String> who = new ArrayList<>();
    if (sheet.between(0, found.starts()[0]).filled(row).length == 0) {
      return;
    }
    for (int column = 0; column < found.names().size(); column++) {
      String name = found.names().get(column);
      String text = sheet.at(row, column);
      boolean own = column < found.starts()[0] || column >= found.end();
      boolean names = Phrase.of(name).says(Term.PERSON, Term.NAME, Term.NAME_PART, Term.NUMBER);
      if (own && !name.isEmpty() && (names || CellKind.of(text) == CellKind.WORDS)) {
        shared = Unfolded.with(shared, table.column(name), text);
        who.add(names ? text : "");
      }
      if (!name.isEmpty()) {
        sheet.mark(
            row,
            column,
            own && !names && CellKind.of(text).isValue()
                ? SheetView.Role.SUM
                : SheetView.Role.USED);
      }
    }
    for (int start : found.starts()) {
      if (sheet.texts(row, sheet.between(start, start + found.width()).filled(row)).stream()
          .allMatch(text -> table.dayOf(text) instanceof DayCell.Empty)) {
        continue;
      }
      String above = found.upper().get(start).replaceAll("^[\\d. ]+|[\\d ]+$", "");
      String[] cells =
          DayText.isLeave(Phrase.of(above))
              ? Unfolded.with(shared, table.column(SuppliedHeader.TYPE), above)
              : shared;
      for (int at = 0; at < found.width() && start + at < found.end(); at++) {
        String name = unnumbered(found.names().get(found.starts()[0] + at));
        cells =
            name.isEmpty()
                ? cells
                : Unfolded.with(cells, table.column(name), sheet.at(row, start + at));
      }
      table.add(cells, "", null, new Trail(sheet.place(), List.of()), sheet.ref(row, start));
      table.meet(new Labels("", String.join(" ", who), List.of()), "", sheet.place());
    }
  }

  private static Optional<Found> find(SheetCells sheet) {
    return IntStream.range(0, Math.min(MOST_TITLES, sheet.rows()))
        .boxed()
        .flatMap(row -> at(sheet, row).stream())
        .findFirst();
  }

  /** The same start recurs at equal steps, each before an end, and dates stand below them. */
  private static Optional<Found> at(SheetCells sheet, int row) {
    int[] starts =
        IntStream.of(sheet.filled(row))
            .filter(
                column ->
                    DayPart.of(sheet.at(row, column)) == DayPart.START
                        && DayPart.of(sheet.at(row, column + 1)) == DayPart.END)
            .toArray();
    if (starts.length < 2
        || starts[0] == 0
        || IntStream.range(1, starts.length)
            .anyMatch(
                at ->
                    starts[at] - starts[at - 1] != starts[1] - starts[0]
                        || !unnumbered(sheet.at(row, starts[at]))
                            .equals(unnumbered(sheet.at(row, starts[0]))))) {
      return Optional.empty();
    }
    List<String> below =
        IntStream.range(row + 1, Math.min(sheet.rows(), row + Head.ROWS))
            .boxed()
            .flatMap(later -> sheet.texts(later, starts).stream())
            .filter(text -> !text.isEmpty())
            .toList();
    IntFunction<List<String>> line =
        each ->
            IntStream.range(0, sheet.columns()).mapToObj(column -> sheet.at(each, column)).toList();
    List<String> upper = sheet.filled(row - 1).length > 1 ? line.apply(row - 1) : line.apply(-1);
    List<String> names = HeaderLines.joined(upper, line.apply(row));
    boolean shares =
        IntStream.range(starts[0], starts[1])
                .noneMatch(column -> Phrase.of(names.get(column)).says(Term.PERSON, Term.NAME))
            && IntStream.of(starts)
                .noneMatch(
                    column ->
                        Phrase.of(upper.get(column))
                            .says(Term.OTHER_TIME, Term.REQUEST, Term.VALIDITY));
    return shares && 2 * below.stream().filter(Dates::isWhole).count() > below.size()
        ? Optional.of(new Found(row, upper, names, starts))
        : Optional.empty();
  }

  private static String unnumbered(String header) {
    return header.replaceAll("\\d+\\.?", "").strip();
  }
}
