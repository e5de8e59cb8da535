package org.shiftlens.attendance.report;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Measure;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.totals.Columns;
import org.shiftlens.attendance.totals.Count;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.SheetLayout;
import org.shiftlens.io.write.Tint;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;

/** One month as a sheet: a row for each person, and a column for each day. */
final class CalendarSheet {
  private static final Texts TEXTS = Texts.of(CalendarSheet.class);

  private CalendarSheet() {}

  static Report.Sheet of(Listings listings, YearMonth month, boolean onlyMonth) {
    DayRows days = listings.days();
    int[] people = listings.people();
    DateRange shown = DateRange.of(month).within(days.period()).orElseThrow();
    int first = shown.firstDay();
    int last = shown.lastDay();
    Table.Builder table = Columns.startWithPerson("", days.people(), people);
    DateTimeFormatter header = DateTimeFormatter.ofPattern("EEE\nd", Language.locale());
    for (int each = first; each <= last; each++) {
      int day = each;
      List<Cell> cells =
          Arrays.stream(people).mapToObj(person -> cell(days, days.rowOf(person, day))).toList();
      table.add(header.format(LocalDate.ofEpochDay(day)), CodedColumn.of(cells));
    }

    int[] lineOfDay = new int[days.size()];
    Arrays.fill(lineOfDay, -1);
    IntStream.range(0, people.length)
        .forEach(line -> days.rows(people[line], shown).forEach(row -> lineOfDay[row] = line));
    for (Measure measure : List.<Measure>of(Figure.WORKED, Figure.BALANCE, Count.INCOMPLETE_DAYS)) {
      table.add(
          measure,
          measure.unit().column(listings.totals().byLine(measure, lineOfDay, people.length)));
    }
    table.add(
        TEXTS.get("calendar.corrected"),
        Columns.texts(
            people.length, line -> people[line], person -> correctedDays(listings, person, shown)));
    int frozen = days.people().headers().size();
    SheetLayout.Tints tints =
        (line, column) -> {
          int day = first + column - frozen;
          if (day < first || day > last) {
            return Tint.NONE;
          }
          int row = days.rowOf(people[line], day);
          return row < 0 ? Tint.MUTED : Mark.of(days, row).tint();
        };
    String name = DisplayText.month(month);
    SheetLayout layout =
        SheetLayout.PLAIN
            .withTitle(name)
            .withNotes(legend())
            .withFrozenColumns(frozen)
            .withoutFilter()
            .withTints(tints);
    return new Report.Sheet(onlyMonth ? TEXTS.get("sheet.calendar") : name, table.build(), layout);
  }

  private static String correctedDays(Listings listings, int person, DateRange shown) {
    DayRows days = listings.days();
    return days.rows(person, shown)
        .filter(row -> !listings.corrections().on(row).isEmpty())
        .mapToObj(row -> Integer.toString(LocalDate.ofEpochDay(days.day(row)).getDayOfMonth()))
        .collect(Collectors.joining(", "));
  }

  private static Cell cell(DayRows days, int row) {
    if (row < 0) {
      return Cell.empty();
    }
    long worked = days.get(Figure.WORKED, row);
    return worked > 0 ? new Cell.Elapsed(worked) : Cell.ofText(Mark.of(days, row).sign());
  }

  /** In the words of the window's legend. */
  private static List<String> legend() {
    String signs =
        Stream.of(Mark.ABSENT, Mark.LEAVE, Mark.INCOMPLETE)
            .map(mark -> mark.sign() + " " + mark.label())
            .collect(Collectors.joining(", "));
    StringJoiner colours = new StringJoiner(" ");
    for (Tint tint : List.of(Tint.MISSING, Tint.WARNING, Tint.OUTSIDE, Tint.LEAVE)) {
      colours.add(
          TEXTS.get(
              "calendar." + tint,
              Stream.of(Mark.values())
                  .filter(mark -> mark.tint() == tint)
                  .map(Mark::label)
                  .collect(Collectors.joining(", "))));
    }
    return List.of(
        TEXTS.get("calendar.cells", Figure.WORKED.label(), signs),
        colours.add(TEXTS.get("calendar.MUTED", TEXTS.get("day.free"))).toString());
  }
}
