package org.shiftlens.attendance.totals;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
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

    CodedColumn marks = corrections.marks();
    int[] people = IntStream.of(dayRows).map(days::person).toArray();
    Table.Builder table = Columns.startWithPerson(Heading.FINDINGS.label(), days.people(), people);
    table
        .add(Heading.DATE, Columns.dates(size, row -> days.day(dayRows[row])))
        .add(ListBy.FINDING.label(), texts(findings, Finding::label))
        .add(
            TEXTS.get("hours"),
            new DurationColumn(size, row -> days.amount(findingOf.apply(row), dayRows[row])))
        .add(TEXTS.get("hoursAre"), texts(findings, finding -> TEXTS.of(finding, "hours")))
        .add(
            TEXTS.get("status"),
            Columns.texts(
                size,
                row -> findingOf.apply(row).isIn(days.excused(dayRows[row])) ? 1 : 0,
                excused -> TEXTS.get(excused == 1 ? "status.excused" : "status.open")))
        .add(Heading.FIRST_IN, times(dayRows, days::firstIn))
        .add(Heading.LAST_OUT, times(dayRows, days::lastOut))
        .add(Heading.GROUP, Columns.groups(days, size, row -> days.group(dayRows[row])))
        .add(
            Heading.CORRECTIONS,
            Columns.coded(size, row -> marks.codes()[dayRows[row]], marks.values()::get));
    return new Listing(table.build(), row -> dayRows[row], day -> rowOfDay[day]);
  }

  private static Column texts(int[] findings, Function<Finding, String> text) {
    return new CodedColumn(findings, Finding.ALL.stream().map(text).map(Cell::ofText).toList());
  }

  private static Column times(int[] dayRows, IntToLongFunction time) {
    return Columns.times(IntStream.of(dayRows).map(row -> (int) time.applyAsLong(row)).toArray());
  }
}
