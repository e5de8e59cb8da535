package org.shiftlens.attendance.totals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Detail;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.SelectedColumn;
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
        Columns.startWithPerson(TEXTS.get("days"), days.people(), days.personOfRow())
            .add(Heading.DATE, Columns.dates(size, days::day));
    // Neighbours that are views of one row are written as one piece, with no work for each cell.
    int[] oneRow = new int[size];
    UnaryOperator<Column> throughout = one -> new SelectedColumn(one, oneRow, Cell.empty());
    Consumer<Figure> add =
        figure ->
            table.add(
                figure,
                days.hasAny(figure)
                    ? figure.unit().column(size, row -> days.get(figure, row))
                    : throughout.apply(figure.unit().column(new long[1])));
    Figure.range(Figure.PLANNED, Figure.LEFT_EARLY).forEach(add);
    table
        .add(
            Heading.FINDINGS,
            Columns.coded(
                size,
                row -> days.findings(row) | (days.excused(row) << EXCUSED_SHIFT),
                key -> Cell.ofText(name(key, key >> EXCUSED_SHIFT))))
        .add(Heading.FIRST_IN, Columns.times(size, days::firstIn))
        .add(Heading.LAST_OUT, Columns.times(size, days::lastOut));
    Figure.range(Figure.NIGHT, Figure.NOT_COUNTED).forEach(add);
    table
        .add(Heading.LEAVE_TYPE, leaveTypes(days))
        .add(Heading.GROUP, Columns.groups(days, size, days::group));
    corrections.mark(table, size, row -> row);
    Figure.ALL.stream().skip(Figure.NOT_COUNTED.ordinal() + 1L).forEach(add);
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
      return Columns.empty(days.size());
    }
    Map<String, Integer> firstRowOfText = new HashMap<>();
    return Columns.coded(
        days.size(),
        row -> firstRowOfText.computeIfAbsent(leaveTypes(days, row), unused -> row),
        row -> Cell.ofText(leaveTypes(days, row)));
  }
}
