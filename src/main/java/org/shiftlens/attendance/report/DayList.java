package org.shiftlens.attendance.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Finding;
import org.shiftlens.attendance.options.ListBy;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** The rows by person and day. */
public final class DayList {
  private static final Texts TEXTS = Texts.of(DayList.class);
  private static final int EXCUSED_SHIFT = 16;

  private DayList() {}

  static Listing of(DayRows days, CorrectionLog corrections) {
    int size = days.size();
    Table.Builder table =
        Columns.startWithPerson(TEXTS.get("sheet.days"), days.people(), days.personOfRow())
            .add(TEXTS.get("date"), Columns.dates(size, days::day));
    for (Figure figure : days.figures()) {
      table.add(figure.label(), new DurationColumn(size, row -> days.get(figure, row)));
      if (figure == Figure.LEFT_EARLY) {
        table.add(
            TEXTS.get("findings"),
            Columns.coded(
                size,
                row -> days.findings(row) | (days.excused(row) << EXCUSED_SHIFT),
                key -> Cell.ofText(name(key, key >> EXCUSED_SHIFT))));
        corrections.mark(table, size, row -> row);
        table
            .add(TEXTS.get("firstIn"), Columns.times(size, days::firstIn))
            .add(TEXTS.get("lastOut"), Columns.times(size, days::lastOut));
      }
    }
    if (!days.workforce().leave().types().isEmpty()) {
      table.add(AttendanceField.LEAVE_TYPE.label(), leaveTypes(days));
    }
    if (Columns.hasGroups(days)) {
      table.add(ListBy.GROUP.label(), Columns.groups(days, size, days::group));
    }
    return new Listing(table.build(), row -> row, row -> row);
  }

  /** Names the findings whose bits are set, such as "Late (excused); Left early". */
  public static String name(int findings, int excused) {
    return Finding.ALL.stream()
        .filter(finding -> finding.isIn(findings))
        .map(
            finding ->
                finding.isIn(excused) ? TEXTS.get("excused", finding.label()) : finding.label())
        .collect(Collectors.joining("; "));
  }

  /** The types of a day's leave, or nothing. */
  public static String leaveTypes(DayRows days, int row) {
    List<Leave.Type> types = days.workforce().leave().types();
    return types.isEmpty() || days.get(Figure.LEAVE, row) == 0
        ? ""
        : days.details(row).stream()
            .flatMap(
                detail ->
                    detail instanceof Detail.OfLeave leave && leave.millis() > 0
                        ? Stream.of(types.get(leave.type()).name())
                        : Stream.empty())
            .distinct()
            .collect(Collectors.joining("; "));
  }

  private static Column leaveTypes(DayRows days) {
    Map<String, Integer> firstRowOfText = new HashMap<>();
    return Columns.coded(
        days.size(),
        row -> firstRowOfText.computeIfAbsent(leaveTypes(days, row), unused -> row),
        row -> Cell.ofText(leaveTypes(days, row)));
  }
}
