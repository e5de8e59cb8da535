package org.shiftlens.io.read.layout.grids;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.layout.DayCalendar;
import org.shiftlens.io.read.layout.Head;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.Start;
import org.shiftlens.table.Place;

/**
 * The dates of a grid's columns: the same for every row, or by the month that a row is labelled
 * with.
 */
final class GridDates {
  /** Fewer months in a row may be people, such as April and May. */
  private static final int FEWEST_MONTHS = 3;

  private final int monthColumn;
  private final NavigableMap<Integer, List<String>> fromRow = new TreeMap<>();

  GridDates(
      SheetCells sheet, GridFrame frame, int endRow, List<String> titles, DayCalendar calendar) {
    DayLine line = frame.line();
    Place where = sheet.placeOf(line.row(), line.first());
    monthColumn =
        IntStream.range(0, line.days().isEmpty() || line.hasOnlyWeekdays() ? 0 : line.first())
            .filter(column -> listsMonths(sheet, frame.endRow(), endRow, column))
            .findFirst()
            .orElse(-1);
    if (monthColumn < 0) {
      fromRow.put(
          0,
          line.days().isEmpty()
              ? line.dates().stream().map(LocalDate::toString).toList()
              : calendar.datesOf(line.days(), titles, where));
      return;
    }
    fromRow.put(0, Collections.nCopies(line.columns().length, ""));
    for (int row = frame.endRow(); row < endRow; row++) {
      int month = Dates.month(sheet.at(row, monthColumn));
      if (month >= 0) {
        List<String> year =
            Stream.concat(
                    Stream.of(sheet.at(row, monthColumn)),
                    fromRow.size() > 1 ? Stream.empty() : titles.stream())
                .flatMap(title -> Start.yearIn(List.of(title)).stream().mapToObj(Integer::toString))
                .toList();
        fromRow.put(
            row,
            calendar.datesOf(
                line.days().stream().map(day -> new Dates.Day(day.number(), month, -1)).toList(),
                year,
                where));
      }
    }
  }

  /** The column of labels that are months, or -1. */
  int monthColumn() {
    return monthColumn;
  }

  /** With an empty text for a day that its month lacks. */
  List<String> of(int row) {
    return fromRow.floorEntry(row).getValue();
  }

  private static boolean listsMonths(SheetCells sheet, int firstRow, int endRow, int column) {
    int[] months =
        IntStream.range(firstRow, Math.min(endRow, firstRow + Head.ROWS))
            .mapToObj(row -> sheet.at(row, column))
            .filter(text -> !text.isEmpty())
            .distinct()
            .mapToInt(Dates::month)
            .limit(FEWEST_MONTHS)
            .toArray();
    return months.length == FEWEST_MONTHS
        && months[0] >= 0
        && IntStream.range(1, months.length)
            .allMatch(at -> months[at] == (months[at - 1] + 1) % 12);
  }
}
