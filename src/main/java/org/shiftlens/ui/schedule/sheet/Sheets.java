package org.shiftlens.ui.schedule.sheet;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.scheduleedit.HolidaySheet;
import org.shiftlens.scheduleedit.IntervalSheet;
import org.shiftlens.scheduleedit.Staffing;
import org.shiftlens.scheduleedit.Template;
import org.shiftlens.scheduleedit.WeekColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.sheets.Cells;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;
import org.shiftlens.ui.sheet.ProjectTable;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.workspace.TableState;
import org.shiftlens.ui.workspace.TableStore;
import org.shiftlens.ui.workspace.Workspace;

/** The editors of the three tables, which follow the project while the page is in view. */
public final class Sheets {
  private static final Texts TEXTS = Texts.of(Sheets.class);

  public final SheetEditor<IntervalSheet> today;
  public final SheetEditor<IntervalSheet> proposed;
  public final SheetEditor<HolidaySheet> holidays;
  private final Workspace workspace;

  private record Today(Table table, ScheduleColumns chosen, boolean hasRecords)
      implements SheetEditor.Reading<IntervalSheet> {
    ScheduleColumns columns() {
      return WeekColumns.ofToday(chosen, table, hasRecords);
    }

    @Override
    public IntervalSheet read() {
      return IntervalSheet.of(table, columns());
    }
  }

  private record Proposed(Table table, Today today) implements SheetEditor.Reading<IntervalSheet> {
    @Override
    public IntervalSheet read() {
      return IntervalSheet.of(table, WeekColumns.ofProposed(today.columns(), today.table(), table));
    }
  }

  /** The schedule's groups tell which column of the holidays names groups. */
  private record Holidays(Map<Slot, Table> tables, ScheduleSettings settings, ZoneId zone)
      implements SheetEditor.Reading<HolidaySheet> {
    @Override
    public HolidaySheet read() {
      return tables.containsKey(Slot.HOLIDAYS)
          ? HolidaySheet.of(new Inputs(tables, Zone.of(zone)), settings)
          : HolidaySheet.empty();
    }
  }

  public Sheets(Workspace workspace) {
    this.workspace = workspace;
    today = new SheetEditor<>(workspace, Slot.INTERVALS);
    proposed = new SheetEditor<>(workspace, Slot.PROPOSED);
    holidays = new SheetEditor<>(workspace, Slot.HOLIDAYS);
  }

  public boolean hasEditsUnderWay() {
    return Stream.of(today, proposed, holidays).anyMatch(SheetEditor::hasEditsUnderWay);
  }

  public void follow() {
    ScheduleSettings settings = workspace.project().get().schedule();
    TableStore tables = workspace.tables();
    Optional<Today> todays =
        tables
            .table(Slot.INTERVALS)
            .map(table -> new Today(table, settings.columns(), workspace.has(Slot.INPUT)));
    today.follow(todays.orElse(null));
    proposed.follow(
        todays
            .flatMap(read -> tables.table(Slot.PROPOSED).map(table -> new Proposed(table, read)))
            .orElse(null));
    Map<Slot, Table> read = tables.tables();
    read.keySet().retainAll(Set.of(Slot.INTERVALS, Slot.HOLIDAYS));
    holidays.follow(
        workspace.has(Slot.HOLIDAYS) && !read.containsKey(Slot.HOLIDAYS)
            ? null
            : new Holidays(
                read,
                ScheduleSettings.DEFAULT
                    .withColumns(settings.columns())
                    .withHolidays(settings.holidays()),
                workspace.project().get().zone()));
  }

  /**
   * Fills an interval slot from a template; for today's, the records get the staffing's
   * identifiers.
   */
  public void create(Slot slot, Template template, Staffing staffing) {
    boolean meetsRecords = workspace.has(Slot.INPUT) || slot == Slot.PROPOSED;
    Template.Made made = template.make(staffing, meetsRecords);
    write(
        ProjectTable.fresh(slot),
        made.cells(),
        project ->
            slot == Slot.PROPOSED
                ? project
                : withToday(
                    meetsRecords
                        ? project.withRecords(project.records().withIdentifiers(staffing.columns()))
                        : project,
                    made.columns()));
  }

  public void proposeCopy() {
    ImportChoices choices = ProjectTable.replacing(workspace, Slot.INTERVALS).choices();
    today
        .sheet()
        .ifPresent(
            sheet ->
                write(
                    new ProjectTable(
                        Slot.PROPOSED, ProjectTable.fresh(Slot.PROPOSED).name(), choices),
                    sheet.cells(),
                    project -> project));
  }

  /** The two tables change places, so that neither is lost. */
  public void adoptProposed() {
    Map<Slot, Source> sources = workspace.project().get().sources();
    IntervalSheet sheet = proposed.sheet().orElse(null);
    if (sheet != null
        && workspace.tables().state(Slot.INTERVALS) instanceof TableState.Read former
        && workspace.tables().state(Slot.PROPOSED) instanceof TableState.Read next) {
      workspace.put(
          List.of(
              new Workspace.Arrival(
                  Slot.INTERVALS, Objects.requireNonNull(sources.get(Slot.PROPOSED)), next),
              new Workspace.Arrival(
                  Slot.PROPOSED, Objects.requireNonNull(sources.get(Slot.INTERVALS)), former)),
          project -> withToday(project, sheet.tableColumns()));
      workspace.services().messages().inform(TEXTS.get("adopted"));
    }
  }

  private void write(ProjectTable target, Cells cells, UnaryOperator<Project> mapping) {
    workspace
        .services()
        .start(
            TEXTS.get("saving"),
            progress -> target.read(cells, progress),
            arrival -> workspace.put(List.of(arrival), mapping));
  }

  /** The other analyses' settings are fitted to the new table too. */
  private Project withToday(Project project, ScheduleColumns columns) {
    return Mapping.adapt(
        project.withSchedule(project.schedule().withColumns(columns)),
        Slot.INTERVALS,
        workspace.inputs());
  }
}
