package org.shiftlens.io.read.layout.grids;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.io.read.layout.DayCalendar;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.Reshaper;
import org.shiftlens.io.read.layout.Shape;
import org.shiftlens.io.read.layout.Sheet;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.DayCell;
import org.shiftlens.io.read.layout.days.DayText;
import org.shiftlens.table.Trail;
import org.shiftlens.text.Phrase;

/**
 * A month as it hangs on a wall: weekdays across, a line of days for each week, and names below
 * each day.
 */
public final class WallCalendar implements Reshaper {
  private static final double SURE = 0.9;
  private static final int MOST_TITLES = 12;
  private static final Pattern BETWEEN_ENTRIES = Pattern.compile("\\s*(?:[;\\n]|,\\s)\\s*");

  /** What a name alone is marked with. */
  private static final DayCell PRESENT = new DayCell.Code("x", 1);

  private record Box(int week, int day) {}

  @Override
  public double sureness(Sheet sheet) {
    return weekdaysIn(SheetCells.topOf(sheet)).isPresent() ? SURE : 0;
  }

  @Override
  public Shape reshape(Sheet source) throws IOException {
    SheetCells sheet = SheetCells.of(source);
    weekdaysIn(sheet).ifPresent(week -> read(source, sheet, week));
    source.unfolded().finish(sheet);
    return source.unfolded();
  }

  private static void read(Sheet source, SheetCells sheet, DayLine week) {
    int[] lines =
        IntStream.range(week.row() + 1, sheet.rows())
            .filter(row -> listsDays(sheet, week, row))
            .toArray();
    List<Box> cells =
        IntStream.range(0, lines.length)
            .boxed()
            .flatMap(
                line ->
                    IntStream.range(0, week.columns().length)
                        .filter(day -> !sheet.at(lines[line], week.columns()[day]).isEmpty())
                        .mapToObj(day -> new Box(line, day)))
            .toList();
    List<String> written =
        cells.stream()
            .map(cell -> sheet.at(lines[cell.week()], week.columns()[cell.day()]))
            .toList();
    List<String> titles = IntStream.range(0, week.row()).mapToObj(sheet::line).toList();
    IntStream.range(0, week.row())
        .forEach(
            row -> {
              source.unfolded().legends().readOpenCells(sheet, row);
              sheet.markRest(row, SheetView.Role.TITLE);
            });
    List<String> dates =
        written.stream().allMatch(Dates::isWhole)
            ? written
            : new DayCalendar(source)
                .datesOf(
                    IntStream.range(0, cells.size())
                        .mapToObj(
                            at ->
                                Objects.requireNonNullElse(
                                        Dates.day(written.get(at)), new Dates.Day(1, -1, -1))
                                    .on(week.days().get(cells.get(at).day()).weekday()))
                        .toList(),
                    titles,
                    sheet.placeOf(lines[0], week.first()));
    IntStream.concat(IntStream.of(week.row()), IntStream.of(lines))
        .forEach(row -> sheet.markRest(row, SheetView.Role.USED));
    for (int at = 0; at < cells.size(); at++) {
      int line = cells.get(at).week();
      int day = cells.get(at).day();
      int end =
          line + 1 < lines.length ? lines[line + 1] : lines[line] + lines[line] - lines[line - 1];
      for (int row = lines[line] + 1; row < end && !dates.get(at).isEmpty(); row++) {
        add(source.unfolded(), sheet, row, week.columns()[day], dates.get(at));
      }
    }
  }

  /** An entry is a name, perhaps with its times or a word for leave. */
  private static void add(Unfolded table, SheetCells sheet, int row, int column, String date) {
    for (String entry : BETWEEN_ENTRIES.split(sheet.at(row, column), -1)) {
      DayCell day = table.dayOf(entry);
      String leave =
          Stream.of(entry.split("\\P{L}+"))
              .filter(word -> word.length() > 2 && DayText.isLeave(Phrase.of(word)))
              .findFirst()
              .orElse("");
      String name =
          (day instanceof DayCell.Pairs pairs ? pairs.note() : entry.replace(leave, ""))
              .replaceAll("^\\P{L}+|[^\\p{L}.]+$", "");
      if (ShiftRows.mayNamePeople(name)) {
        Labels who = new Labels("", name, List.of());
        table.add(
            table.with(new String[0], who),
            date,
            day instanceof DayCell.Pairs pairs
                ? new DayCell.Pairs(pairs.times(), pairs.unpaid(), "")
                : leave.isEmpty() ? PRESENT : table.dayOf(leave),
            new Trail(sheet.place(), List.of()),
            sheet.ref(row, column));
        table.meet(who, date, sheet.place());
        sheet.mark(row, column, SheetView.Role.USED);
      }
    }
  }

  /** Weekdays with nothing beside them, just above the first of several lines of days. */
  private static Optional<DayLine> weekdaysIn(SheetCells sheet) {
    return IntStream.range(0, Math.min(MOST_TITLES, sheet.rows()))
        .filter(row -> sheet.filled(row).length >= 5 && Dates.weekday(sheet.firstIn(row)) >= 0)
        .boxed()
        .flatMap(row -> Stream.ofNullable(DayLine.in(sheet, row, 0, false, null)))
        .filter(
            week ->
                week.hasOnlyWeekdays()
                    && week.columns().length <= 7
                    && week.columns().length == sheet.filled(week.row()).length
                    && listsDays(sheet, week, week.row() + 1)
                    && IntStream.range(week.row() + 2, sheet.rows())
                        .anyMatch(row -> listsDays(sheet, week, row))
                    && IntStream.range(week.row(), sheet.rows())
                        .allMatch(row -> sheet.between(0, week.first()).filled(row).length == 0))
        .findFirst();
  }

  private static boolean listsDays(SheetCells sheet, DayLine week, int row) {
    List<String> texts =
        sheet.texts(row, week.columns()).stream().filter(text -> !text.isEmpty()).toList();
    return !texts.isEmpty()
        && texts.stream()
            .allMatch(text -> Dates.isWhole(text) || text.matches("[12]?\\d\\.?|3[01]\\.?"));
  }
}
