package org.shiftlens.attendance.totals;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** A row for each finding. */
final class FindingList {
  private static final Texts TEXTS = Texts.of(FindingList.class);

  private FindingList() {}

  static Listing of(DayRows days, CorrectionLog corrections) {
    IntList dayRowList = new IntArrayList();
    IntList findingList = new IntArrayList();
    int[] rowOfDay = new int[days.size()];
    for (int day = 0; day < days.size(); day++) {
      rowOfDay[day] = days.findings(day) == 0 ? -1 : dayRowList.size();
      for (int bits = days.findings(day); bits != 0; bits &= bits - 1) {
        dayRowList.add(day);
        findingList.add(Integer.numberOfTrailingZeros(bits));
      }
    }
    int[] dayRows = dayRowList.toIntArray();
    int[] findings = findingList.toIntArray();
    int size = dayRows.length;
    IntFunction<Finding> findingOf = row -> Finding.ALL.get(findings[row]);
    Table.Builder table =
        Columns.startWithPerson(
                Heading.FINDINGS.label(),
                days.people(),
                Arrays.stream(dayRows).map(days::person).toArray())
            .add(Heading.DATE, Columns.dates(size, row -> days.day(dayRows[row])))
            .add(
                ListBy.FINDING.label(),
                new CodedColumn(
                    findings,
                    Finding.ALL.stream().map(finding -> Cell.ofText(finding.label())).toList()))
            .add(
                TEXTS.get("hours"),
                new DurationColumn(size, row -> days.amount(findingOf.apply(row), dayRows[row])))
            .add(
                TEXTS.get("hoursAre"),
                new CodedColumn(
                    findings,
                    Finding.ALL.stream()
                        .map(finding -> Cell.ofText(TEXTS.of(finding, "hours")))
                        .toList()))
            .add(
                TEXTS.get("status"),
                Columns.coded(
                    size,
                    row -> findingOf.apply(row).isIn(days.excused(dayRows[row])) ? 1 : 0,
                    excused ->
                        Cell.ofText(TEXTS.get(excused == 1 ? "status.excused" : "status.open"))));

    table
        .add(
            Heading.FIRST_IN,
            Columns.times(
                IntStream.range(0, size).map(row -> (int) days.firstIn(dayRows[row])).toArray()))
        .add(
            Heading.LAST_OUT,
            Columns.times(
                IntStream.range(0, size).map(row -> (int) days.lastOut(dayRows[row])).toArray()))
        .add(Heading.GROUP, Columns.groups(days, size, row -> days.group(dayRows[row])));
    corrections.mark(table, size, row -> dayRows[row]);
    return new Listing(table.build(), row -> dayRows[row], day -> rowOfDay[day]);
  }
}
