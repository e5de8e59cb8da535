package org.shiftlens.attendance.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.LeaveField;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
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
    Consumer<Figure> add =
        figure ->
            table.add(
                figure.label(),
                new DurationColumn(
                    size, days.hasAny(figure) ? row -> days.get(figure, row) : row -> 0));
    Columns.MAIN.forEach(add);
    Columns.PUNCTUALITY.forEach(add);
    table
        .add(
            TEXTS.get("findings"),
            Columns.coded(
                size,
                row -> days.findings(row) | (days.excused(row) << EXCUSED_SHIFT),
                key -> Cell.ofText(name(key, key >> EXCUSED_SHIFT))))
        .add(TEXTS.get("firstIn"), Columns.times(size, days::firstIn))
        .add(TEXTS.get("lastOut"), Columns.times(size, days::lastOut));
    Columns.BY_THE_CLOCK.forEach(add);
    Columns.FURTHER.forEach(add);
    table
        .add(LeaveField.LEAVE_TYPE.label(), leaveTypes(days))
        .add(ListBy.GROUP.label(), Columns.groups(days, size, days::group));
    corrections.mark(table, size, row -> row);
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

  /** The types of a day's leave and of what was entered for it but earns nothing, or nothing. */
  public static String leaveTypes(DayRows days, int row) {
    List<Detail> details = days.details(row);
    return details.isEmpty()
        ? ""
        : details.stream()
            .filter(Detail.OfLeave.class::isInstance)
            .map(Detail.OfLeave.class::cast)
            .map(leave -> name(days.workforce().leave().types().get(leave.type())))
            .filter(name -> !name.isEmpty())
            .distinct()
            .collect(Collectors.joining("; "));
  }

  private static String name(Leave.Type type) {
    return type.pending()
        ? TEXTS.get("leave.pending", type.name().isEmpty() ? Figure.LEAVE.label() : type.name())
        : type.name();
  }

  private static Column leaveTypes(DayRows days) {
    if (days.workforce().leave().types().isEmpty()) {
      return new CodedColumn(new int[days.size()], List.of(Cell.empty()));
    }
    Map<String, Integer> firstRowOfText = new HashMap<>();
    return Columns.coded(
        days.size(),
        row -> firstRowOfText.computeIfAbsent(leaveTypes(days, row), unused -> row),
        row -> Cell.ofText(leaveTypes(days, row)));
  }
}
