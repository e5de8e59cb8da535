package org.shiftlens.scheduleedit;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.cover.Demand;
import org.shiftlens.attendance.settings.DemandColumns;
import org.shiftlens.attendance.settings.DemandField;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;

/** The demand, ready for editing as a weekly schedule is. */
public final class DemandSheet implements EditableSheet.OfTable {
  private static final Texts TEXTS = Texts.of(DemandSheet.class);

  private final Contents contents;
  private final DemandColumns columns;
  private final SheetRow fresh;

  private enum Count implements Format {
    HEADS;

    @Override
    public String kept(String typed) {
      if (!reads(typed)) {
        throw new Refusal(TEXTS.get("demand.notHeads", typed));
      }
      return typed;
    }

    @Override
    public boolean reads(String kept) {
      return kept.matches("\\d{1,6}");
    }

    @Override
    public int length() {
      return 5;
    }

    @Override
    public boolean isFigure() {
      return true;
    }
  }

  /** For a project that has none yet. */
  public static DemandSheet empty() {
    List<String> names =
        Stream.concat(
                Stream.of(
                    SuppliedHeader.FROM.text(),
                    SuppliedHeader.TO.text(),
                    DemandField.DEMAND_HEADS.label()),
                IntStream.range(0, Week.DAYS).mapToObj(day -> Week.nameOf(day, TextStyle.FULL)))
            .toList();
    Table.Builder table = new Table.Builder("");
    names.forEach(name -> table.add(name, CodedColumn.of(List.of())));
    List<ColumnRef> refs = names.stream().map(ColumnRef::new).toList();
    return new DemandSheet(
        table.build(),
        new DemandColumns(
            refs.get(0), refs.get(1), refs.subList(3, refs.size()), refs.get(2), null));
  }

  /**
   * @throws Refusal if its times, days or heads are not found
   */
  public DemandSheet(Table table, DemandColumns chosen) {
    DemandColumns found =
        Automatic.fits(chosen, table)
            ? chosen.completed(new Inputs(Map.of(Slot.DEMAND, table), Zone.UTC))
            : DemandColumns.NONE;
    ColumnRef dayName = found.asSchedule(table).dayName();
    if (found.from() == null
        || found.to() == null
        || found.heads() == null
        || (dayName == null && found.weekdays().isEmpty())) {
      throw new Refusal(TEXTS.get("demand.unmapped"));
    }
    columns =
        new DemandColumns(
            found.from(), found.to(), found.weekdays(), found.heads(), chosen.identifier());
    int from = found.from().indexIn(table);
    int to = found.to().indexIn(table);
    int heads = found.heads().indexIn(table);
    Cells timed = IntervalSheet.withTimes(table, from, to);
    DayCells days =
        dayName != null
            ? new DayCells.Named(dayName.indexIn(table))
            : DayCells.Flagged.in(
                timed, found.weekdays().stream().map(column -> column.indexIn(table)).toList());
    Cells cells =
        days instanceof DayCells.Named named
            ? named.settle(timed.filledDown(named.column()))
            : timed;
    List<SheetField> fields = new ArrayList<>();
    IntStream.range(0, table.columnCount())
        .filter(
            index ->
                index != from && index != to && index != heads && !days.columns().contains(index))
        .forEach(index -> fields.add(SheetField.Typed.text(cells, index)));
    fields.add(new SheetField.Typed(table.name(from), from, SheetField.Kind.TIME, row -> false));
    fields.add(new SheetField.Typed(table.name(to), to, SheetField.Kind.TIME, row -> false));
    fields.add(new SheetField.Typed(table.name(heads), heads, Count.HEADS, row -> false));
    IntStream.range(0, dayName != null ? Week.LANES : days.columns().size())
        .forEach(day -> fields.add(new DayTick(day, days)));
    contents = Contents.of(cells, fields, () -> Demand.check(table, found));
    fresh =
        cells.size() > 0
            ? cells.row(cells.size() - 1).with(heads, "1")
            : days.write(
                SheetRow.empty(table.columnCount())
                    .with(from, "08:00")
                    .with(to, "16:00")
                    .with(heads, "1"),
                (1 << DayOfWeek.FRIDAY.getValue()) - 1);
  }

  @Override
  public Contents contents() {
    return contents;
  }

  /** With a last row for one more person. */
  public Cells withNewRow() {
    return cells().withInserted(cells().size(), fresh);
  }

  @Override
  public Project mappedIn(Project project, Slot slot) {
    return project.withAttendance(project.attendance().with(columns));
  }
}
