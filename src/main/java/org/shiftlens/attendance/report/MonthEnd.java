package org.shiftlens.attendance.report;

import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Finding;
import org.shiftlens.attendance.options.ListBy;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.SheetLayout;
import org.shiftlens.io.write.Tint;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Progress;

/** The sheets of the month-end workbook. */
public final class MonthEnd {
  private static final Texts TEXTS = Texts.of(MonthEnd.class);
  private static final int MOST_CALENDARS = 24;

  private final Listings listings;
  private final DayRows days;
  private final Progress progress;

  public MonthEnd(Listings listings, Progress progress) {
    this.listings = listings;
    this.days = listings.days();
    this.progress = progress;
  }

  /** Every sheet is whole, so that the totals add up; rows chosen on screen get a further one. */
  public List<Report.Sheet> sheets(@Nullable Table selection) {
    List<Report.Sheet> sheets = new ArrayList<>();
    YearMonth first = YearMonth.from(days.period().first());
    int months = (int) first.until(YearMonth.from(days.period().last()), ChronoUnit.MONTHS) + 1;
    if (selection != null) {
      sheets.add(new Report.Sheet(TEXTS.get("sheet.selection"), selection));
    }
    sheets.add(totals(ListBy.PERSON, notes(months)));
    for (int month = Math.max(0, months - MOST_CALENDARS); month < months; month++) {
      sheets.add(CalendarSheet.of(listings, first.plusMonths(month), months == 1));
    }
    int person = days.people().headers().size();
    Listing dayList = listings.get(ListBy.DAY, progress);
    int findings = new ColumnRef(TEXTS.get("findings")).indexIn(dayList.table());
    sheets.add(
        new Report.Sheet(
            TEXTS.get("sheet.days"),
            dayList.table(),
            SheetLayout.PLAIN
                .withFrozenColumns(person + 1)
                .withTints(
                    (row, column) ->
                        column == findings && days.counted(row) != 0
                            ? Mark.of(days, row).tint()
                            : Tint.NONE)));
    sheets.add(
        new Report.Sheet(
            TEXTS.get("findings"),
            listings.get(ListBy.FINDING, progress).table(),
            SheetLayout.PLAIN.withFrozenColumns(person + 1)));
    sheets.add(totals(ListBy.WEEK, List.of(TEXTS.get("note.weeks"))));
    if (months > 1) {
      sheets.add(totals(ListBy.MONTH, List.of()));
    }
    if (Columns.hasGroups(days)) {
      sheets.add(totals(ListBy.GROUP, List.of()));
    }
    sheets.add(
        new Report.Sheet(
            AttendanceField.CORRECTIONS.label(),
            listings.corrections().table(),
            SheetLayout.PLAIN.withNotes(
                listings.corrections().entries().isEmpty()
                    ? List.of(TEXTS.get("corrections.none"))
                    : List.of())));
    return sheets;
  }

  private List<String> notes(int months) {
    List<String> notes = new ArrayList<>(List.of(TEXTS.get("note.hours")));
    long incomplete =
        IntStream.range(0, days.size())
            .filter(row -> Mark.of(days, row) == Mark.INCOMPLETE)
            .count();
    if (incomplete > 0) {
      notes.add(TEXTS.get("note.incomplete", incomplete));
    }
    long corrections = listings.corrections().count(CorrectionLog.Status.APPLIED);
    if (corrections > 0) {
      notes.add(TEXTS.get("totals.corrected", corrections));
    }
    if (months > MOST_CALENDARS) {
      notes.add(TEXTS.get("note.calendars", MOST_CALENDARS));
    }
    return notes;
  }

  private Report.Sheet totals(ListBy by, List<String> notes) {
    Table table = listings.get(by, progress).table();
    List<Cell> sums =
        new ArrayList<>(
            IntStream.range(0, table.columnCount())
                .mapToObj(table::column)
                .map(MonthEnd::sum)
                .toList());
    int keys = (int) sums.stream().takeWhile(Cell::isEmpty).count();
    sums.set(0, Cell.ofText(TEXTS.get("total")));
    int incomplete = table.names().indexOf(TEXTS.of(Finding.INCOMPLETE, "days"));
    SheetLayout layout =
        SheetLayout.PLAIN
            .withTitle(TEXTS.get("title." + by, DisplayText.range(days.period())))
            .withNotes(notes)
            .withFrozenColumns(keys)
            .withTotals(sums)
            .withTints(
                (row, column) ->
                    column == incomplete && table.column(column).key(row) != 0
                        ? Tint.WARNING
                        : Tint.NONE);
    // The summary is for paper, where filter buttons would only widen the columns.
    return new Report.Sheet(
        TEXTS.get("sheet." + by), table, by == ListBy.PERSON ? layout.withoutFilter() : layout);
  }

  private static Cell sum(Column column) {
    if (column instanceof DurationColumn hours) {
      return new Cell.Elapsed(IntStream.range(0, hours.size()).mapToLong(hours::key).sum());
    }
    return column instanceof NumberColumn numbers
        ? Cell.ofNumber(Arrays.stream(numbers.values()).sum())
        : Cell.empty();
  }
}
