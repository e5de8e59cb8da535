package org.shiftlens.attendance.report;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Measure;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.CorrectionLog;
import org.shiftlens.attendance.totals.Count;
import org.shiftlens.attendance.totals.DayTotals;
import org.shiftlens.attendance.totals.Heading;
import org.shiftlens.attendance.totals.Listing;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.attendance.totals.Mark;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.SheetLayout;
import org.shiftlens.io.write.Tint;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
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
  private final Map<Measure, Cell> grandTotals = new HashMap<>();

  public MonthEnd(Listings listings, Progress progress) {
    this.listings = listings;
    this.days = listings.days();
    this.progress = progress;
    DayTotals totals = listings.totals();
    DayTotals.MEASURES.forEach(
        measure -> grandTotals.put(measure, measure.unit().cell(totals.ofAll(measure))));
  }

  /**
   * Opens on the list that the user sees, in its order. Every sheet is whole, so that the totals
   * add up; a list that is none of them comes first, as a further sheet.
   *
   * @param scope says whom it holds; empty if everybody
   */
  public Report report(Listed listed, String scope) {
    List<Report.Sheet> sheets = sheets(listed.filtered() ? TEXTS.get("note.chosen") : scope);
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

  /**
   * But for the calendars and the departments, the data change neither the sheets nor the line of
   * their headers.
   */
  private List<Report.Sheet> sheets(String held) {
    List<Report.Sheet> sheets = new ArrayList<>();
    List<YearMonth> months = days.period().months();
    sheets.add(totals(ListBy.PERSON, notes(months.size(), held)));
    for (YearMonth month :
        months.subList(Math.max(0, months.size() - MOST_CALENDARS), months.size())) {
      sheets.add(CalendarSheet.of(listings, month, months.size() == 1));
    }
    int person = days.people().headers().size();
    Listing dayList = listings.get(ListBy.DAY, progress);
    int findings = dayList.table().indexOf(Heading.FINDINGS);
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
            Heading.FINDINGS.label(),
            listings.get(ListBy.FINDING, progress).table(),
            SheetLayout.PLAIN.withFrozenColumns(person + 1)));
    sheets.add(
        totals(ListBy.WEEK, List.of(TEXTS.get("note.weeks", Weekdays.nameOf(days.weekStart())))));
    sheets.add(totals(ListBy.MONTH, List.of()));
    sheets.add(totals(ListBy.GROUP, List.of()));
    sheets.add(
        new Report.Sheet(Heading.CORRECTIONS.label(), listings.corrections().ofPeriod().table()));
    Stream.of(ListBy.values())
        .filter(ListBy::isOfAccounts)
        .map(this::accounts)
        .forEach(sheets::add);
    sheets.add(
        new Report.Sheet(
            ListBy.PAY.label(),
            listings.get(ListBy.PAY, progress).table(),
            SheetLayout.PLAIN.withNotes(List.of(TEXTS.get("note.PAY"))).withFrozenColumns(person)));
    if (listings.departments().exist()) {
      sheets.add(totals(ListBy.DEPARTMENT, List.of()));
    }
    return sheets;
  }

  private List<String> notes(int months, String held) {
    long incomplete = listings.totals().ofAll(Count.INCOMPLETE_DAYS);
    long corrections = listings.corrections().count(CorrectionLog.Status.APPLIED);
    StringJoiner scope = new StringJoiner(" ");
    scope.add(corrections > 0 ? DayTotals.corrected(corrections) : TEXTS.get("note.uncorrected"));
    if (!held.isEmpty()) {
      scope.add(held);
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
    List<Cell> sums = new ArrayList<>(Collections.nCopies(table.columnCount(), Cell.empty()));
    sums.set(0, Cell.ofText(TEXTS.get("total")));
    grandTotals.forEach((measure, total) -> sums.set(table.indexOf(measure), total));
    int incomplete = table.indexOf(Count.INCOMPLETE_DAYS);
    SheetLayout layout =
        SheetLayout.PLAIN
            .withTitle(
                days.period().dayCount() == 0
                    ? TEXTS.get("sheet." + by)
                    : TEXTS.get("title." + by, DisplayText.range(days.period())))
            .withNotes(notes)
            .withFrozenColumns(table.indexOf(DayTotals.MEASURES.get(0)))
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

  /** A cell of the staff table that stops the accounts must not stop the other sheets. */
  private Report.Sheet accounts(ListBy by) {
    List<SettingIssue> faults = listings.accounts().faults();
    Table table =
        (faults.isEmpty() ? listings : listings.only(new BitSet())).get(by, progress).table();
    return new Report.Sheet(
        by.label(),
        table,
        SheetLayout.PLAIN
            .withNotes(List.of(TEXTS.get(faults.isEmpty() ? "note." + by : "note.noAccounts")))
            .withFrozenColumns(days.people().headers().size()));
  }
}
