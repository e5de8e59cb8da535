package org.shiftlens.attendance.report;

import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.SheetLayout;
import org.shiftlens.io.write.Tint;
import org.shiftlens.schedule.Weekdays;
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

  /**
   * Opens on the list that the user sees, in its order. Every sheet is whole, so that the totals
   * add up; a list that is none of them comes first, as a further sheet.
   */
  public Report report(Listed listed) {
    List<Report.Sheet> sheets = sheets(listed.filtered());
    for (int index = 0; index < sheets.size(); index++) {
      if (sheets.get(index).table() == listed.list()) {
        if (listed.rows() != null) {
          sheets.set(index, sheets.get(index).inOrder(listed.rowNumbers()));
        }
        return new Report(sheets, index);
      }
    }
    sheets.add(0, new Report.Sheet(TEXTS.get("sheet.selection"), listed.table()));
    return new Report(sheets);
  }

  /** But for the calendars, the data change neither the sheets nor the line of their headers. */
  private List<Report.Sheet> sheets(boolean ofChosen) {
    List<Report.Sheet> sheets = new ArrayList<>();
    YearMonth first = YearMonth.from(days.period().first());
    int months = (int) first.until(YearMonth.from(days.period().last()), ChronoUnit.MONTHS) + 1;
    sheets.add(totals(ListBy.PERSON, notes(months, ofChosen)));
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
    sheets.add(
        totals(ListBy.WEEK, List.of(TEXTS.get("note.weeks", Weekdays.nameOf(days.weekStart())))));
    sheets.add(totals(ListBy.MONTH, List.of()));
    sheets.add(totals(ListBy.GROUP, List.of()));
    sheets.add(
        new Report.Sheet(
            AttendanceField.CORRECTIONS.label(), listings.corrections().ofPeriod().table()));
    return sheets;
  }

  private List<String> notes(int months, boolean ofChosen) {
    long incomplete =
        IntStream.range(0, days.size())
            .filter(row -> Mark.of(days, row) == Mark.INCOMPLETE)
            .count();
    long corrections = listings.corrections().count(CorrectionLog.Status.APPLIED);
    StringJoiner scope = new StringJoiner(" ");
    scope.add(
        corrections > 0
            ? TEXTS.get("totals.corrected", corrections)
            : TEXTS.get("note.uncorrected"));
    if (ofChosen) {
      scope.add(TEXTS.get("note.chosen"));
    }
    if (months > MOST_CALENDARS) {
      scope.add(TEXTS.get("note.calendars", MOST_CALENDARS));
    }
    return List.of(
        TEXTS.get("note.hours"),
        incomplete > 0 ? TEXTS.get("note.incomplete", incomplete) : TEXTS.get("note.complete"),
        scope.toString());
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
            .withTitle(
                days.period().dayCount() == 0
                    ? TEXTS.get("sheet." + by)
                    : TEXTS.get("title." + by, DisplayText.range(days.period())))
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
