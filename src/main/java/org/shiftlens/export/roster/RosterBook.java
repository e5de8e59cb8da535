package org.shiftlens.export.roster;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.cover.Demand;
import org.shiftlens.attendance.totals.Columns;
import org.shiftlens.export.Tabular;
import org.shiftlens.io.write.Report;
import org.shiftlens.io.write.SheetLayout;
import org.shiftlens.io.write.Tint;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.roster.CodeBook;
import org.shiftlens.roster.Duty;
import org.shiftlens.roster.RosterLine;
import org.shiftlens.roster.RosterLists;
import org.shiftlens.roster.picture.DutyKind;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Progress;

/**
 * A roster as a coloured grid with its legend, which reads back as the same roster without any
 * other table.
 */
public final class RosterBook implements Tabular {
  private static final Texts TEXTS = Texts.of(RosterBook.class);

  private final RosterView view;
  private final CodeBook codes;
  private final Map<String, Duty> legend = new LinkedHashMap<>();
  private final Map<Duty, String> texts = new HashMap<>();
  private final Table grid;
  private final int firstDayColumn;

  public RosterBook(RosterView view) {
    this.view = view;
    this.codes = view.scores().rosters().codes();
    List<RosterLine> lines =
        IntStream.range(0, view.people().size()).mapToObj(line -> view.score(line).line()).toList();
    Demand demand = view.scores().rosters().demand();
    Table.Builder table =
        new RosterLists(view.scores())
            .start(
                TEXTS.get("roster"), view.people().stream().mapToInt(person -> person).toArray());
    if (!demand.title().isEmpty()) {
      table.add(
          demand.title(),
          Columns.texts(
              lines, line -> demand.names(line.group()) ? demand.groups().get(line.group()) : ""));
    }
    for (int each = view.days().firstDay(); each <= view.days().lastDay(); each++) {
      int day = each;
      table.add(
          LocalDate.ofEpochDay(day).toString(),
          Columns.texts(lines, line -> texts.computeIfAbsent(line.on(day), this::textOf)));
    }
    grid = table.build();
    firstDayColumn = grid.columnCount() - view.days().dayCount();
  }

  @Override
  public Listed listed() {
    return Listed.whole(grid);
  }

  @Override
  public Report workbook(Progress progress) {
    SheetLayout plain = SheetLayout.PLAIN.withoutFilter();
    Report.Sheet roster =
        new Report.Sheet(
            TEXTS.get("roster"),
            grid,
            plain.withFrozenColumns(firstDayColumn).withTints(this::tintOf));
    List<Duty> duties = List.copyOf(legend.values());
    if (duties.isEmpty()) {
      return new Report(List.of(roster));
    }
    Table table =
        new Table.Builder("")
            .add(
                SuppliedHeader.CODE.text(),
                Columns.texts(List.copyOf(legend.keySet()), code -> code))
            .add(SuppliedHeader.TIME.text(), Columns.texts(duties, Duty::times))
            .add(
                SuppliedHeader.BREAK.text(),
                Columns.texts(
                    duties,
                    duty -> duty.unpaid() == 0 ? "" : DisplayText.hoursAndMinutes(duty.unpaid())))
            .build();
    SheetLayout layout =
        plain.withTints(
            (row, column) -> column == 0 ? DutyKind.of(duties.get(row)).tint() : Tint.NONE);
    return new Report(List.of(roster, new Report.Sheet(TEXTS.get("legend"), table, layout)));
  }

  /** A day off has a dash, so that a last day or a person without any shift is not lost. */
  private String textOf(Duty duty) {
    if (duty.isLeave()) {
      return (Meanings.NONE.ofRecord(duty.leave()) == duty.kind()
              ? duty.leave()
              : duty.kind().label())
          + (duty.share() < 1 ? "/2" : "");
    }
    if (!duty.isWork()) {
      return "-";
    }
    Optional<String> code = codes.codeOf(duty);
    if (code.isEmpty() && duty.unpaid() == 0) {
      return duty.times();
    }
    String name =
        code.orElseGet(
            () ->
                Stream.iterate(1, number -> number + 1)
                    .map(number -> "Z" + number)
                    .filter(free -> !legend.containsKey(free) && codes.read(free).isEmpty())
                    .findFirst()
                    .orElseThrow());
    legend.putIfAbsent(name, duty);
    return name;
  }

  private Tint tintOf(int line, int column) {
    if (column < firstDayColumn) {
      return Tint.NONE;
    }
    int day = view.days().firstDay() + column - firstDayColumn;
    RosterLine own = view.score(line).line();
    if (own.awayOn(day).isPresent()) {
      return Tint.LEAVE;
    }
    return !own.on(day).equals(Duty.OFF)
        ? DutyKind.of(own.on(day)).tint()
        : view.scores().rosters().isWeekendOrHoliday(day) ? Tint.MUTED : Tint.NONE;
  }
}
