package org.shiftlens.attendance.totals;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.shiftlens.attendance.days.DayFacts;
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

  static Listing of(DayRows days, CorrectionLog corrections, KeptColumns kept) {
    int size = days.size();
    DayFacts facts = days.facts();
    Table.Builder table =
        Columns.startWithPerson(TEXTS.get("days"), days.people(), days.personOfRow());
    kept.add(
        table,
        Heading.DATE,
        row -> Columns.date(days.day(row)),
        () -> Columns.coded(facts.days(), Columns::date));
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
    kept.add(
        table,
        Heading.FINDINGS,
        row -> Cell.ofText(findings(days, row)),
        () -> findingsColumn(facts));
    kept.add(
        table,
        Heading.FIRST_IN,
        row -> Columns.time(days.firstIn(row)),
        () -> Columns.times(facts.firstIns()));
    kept.add(
        table,
        Heading.LAST_OUT,
        row -> Columns.time(days.lastOut(row)),
        () -> Columns.times(facts.lastOuts()));
    Figure.range(Figure.NIGHT, Figure.NOT_COUNTED).forEach(add);
    kept.add(
        table,
        Heading.LEAVE_TYPE,
        row -> Cell.ofText(leaveTypes(days, row)),
        () -> leaveTypes(days));
    kept.add(
        table,
        Heading.GROUP,
        row -> Columns.group(days, days.group(row)),
        () -> Columns.coded(facts.groups(), group -> Columns.group(days, group)));
    table.add(Heading.CORRECTIONS, corrections.marks());
    Figure.ALL.stream().skip(Figure.NOT_COUNTED.ordinal() + 1L).forEach(add);
    return new Listing(table.build(), row -> row, row -> row);
  }

  /** Such as "Late (excused); Left early". */
  public static String findings(DayRows days, int row) {
    return name(days.findings(row), days.excused(row));
  }

  /** Names the findings whose bits are set. */
  private static String name(int findings, int excused) {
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

  private static Column findingsColumn(DayFacts facts) {
    int[] keys = facts.findings();
    int[] excused = facts.excused();
    for (int row = 0; row < keys.length; row++) {
      keys[row] |= excused[row] << EXCUSED_SHIFT;
    }
    return Columns.coded(keys, key -> Cell.ofText(name(key, key >> EXCUSED_SHIFT)));
  }

  /** Visits only the days that have leave. */
  private static Column leaveTypes(DayRows days) {
    List<String> names = days.workforce().leave().types().stream().map(DayList::name).toList();
    if (names.isEmpty()) {
      return Columns.empty(days.size());
    }
    Map<String, Integer> keyOfText = new LinkedHashMap<>(Map.of("", 0));
    int[] keys = new int[days.size()];
    for (int person : days.listed()) {
      for (Detail detail : days.detailsOf(person)) {
        int row = detail instanceof Detail.OfLeave ? days.rowOf(person, detail.day()) : -1;
        if (row >= 0 && detail instanceof Detail.OfLeave leave) {
          String text = keys[row] == 0 ? names.get(leave.type()) : leaveTypes(days, row);
          keys[row] = keyOfText.computeIfAbsent(text, unused -> keyOfText.size());
        }
      }
    }
    List<String> texts = List.copyOf(keyOfText.keySet());
    return Columns.coded(keys, key -> Cell.ofText(texts.get(key)));
  }
}
