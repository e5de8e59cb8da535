package org.shiftlens.ui.timesheet;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Bond;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.form.Lens;
import org.shiftlens.ui.support.DatePickers;
import org.shiftlens.ui.workspace.Workspace;

/** The fields for records and schedule, in pieces that a form puts in its own order. */
public final class TimesheetFields {
  private static final Texts TEXTS = Texts.of(TimesheetFields.class);

  public static final Lens<RecordColumns> RECORDS = Lens.of(Project::records);
  public static final Lens<ScheduleSettings> SCHEDULE = Lens.of(Project::schedule);
  private static final Lens<ScheduleColumns> INTERVALS = SCHEDULE.then(ScheduleSettings::columns);
  private static final Lens<HolidayColumns> HOLIDAYS = SCHEDULE.then(ScheduleSettings::holidays);

  private TimesheetFields() {}

  public static void records(Form form) {
    RecordFields.fill(form, true);
  }

  /**
   * The vendor's parameters from the interval table to the reading of 23:00–06:00, in that order.
   */
  public static void schedule(Form form) {
    form.table(Slot.INTERVALS);
    form.columns(
        ScheduleField.IDENTIFIERS, Slot.INTERVALS, INTERVALS.then(ScheduleColumns::identifiers));
    form.column(ScheduleField.FROM, Slot.INTERVALS, INTERVALS.then(ScheduleColumns::from));
    form.column(ScheduleField.TO, Slot.INTERVALS, INTERVALS.then(ScheduleColumns::to));
    form.columns(ScheduleField.WEEKDAYS, Slot.INTERVALS, INTERVALS.then(ScheduleColumns::weekdays));
    form.column(ScheduleField.DAY_NAME, Slot.INTERVALS, INTERVALS.then(ScheduleColumns::dayName))
        .shownWhen(
            project ->
                project.sources().containsKey(Slot.INTERVALS)
                    && (INTERVALS.get(project).weekdays().isEmpty()
                        || INTERVALS.get(project).dayName() != null));
    form.choice(
        ScheduleField.SAME_TIME,
        List.of(SameTime.values()),
        SCHEDULE.then(ScheduleSettings::sameTime));
    form.table(Slot.HOLIDAYS);
    form.column(ScheduleField.HOLIDAY_DATE, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::date));
    holidayDetails(
        form.folded(
            "fold-holidays",
            TEXTS.get("holidayDetails"),
            project -> HOLIDAYS.get(project).regionColumn() != null));
    form.choice(
        ScheduleField.OVERNIGHT,
        List.of(Overnight.values()),
        SCHEDULE.then(ScheduleSettings::overnight));
    rotation(
        form.folded(
            "fold-rotation",
            TEXTS.get("rotation"),
            project -> INTERVALS.get(project).rotation().week() != null));
  }

  public static void periodAndZone(Form form) {
    form.section(TEXTS.get("periodAndZone"));
    form.period(ScheduleField.PERIOD, SCHEDULE.then(ScheduleSettings::period));
    form.zone();
  }

  private static void rotation(Form form) {
    Lens<Rotation> rotation = INTERVALS.then(ScheduleColumns::rotation);
    Predicate<Project> rotates = project -> rotation.get(project).week() != null;
    form.column(ScheduleField.ROTATION_WEEK, Slot.INTERVALS, rotation.then(Rotation::week));
    DatePicker start = DatePickers.named(ScheduleField.ROTATION_START.label());
    Bond.tie(form.workspace(), rotation.then(Rotation::start), start.valueProperty());
    form.custom(ScheduleField.ROTATION_START, start).shownWhen(rotates);
    Lengths.count(form, ScheduleField.ROTATION_WEEKS, rotation.then(Rotation::weeks))
        .shownWhen(rotates);
  }

  private static void holidayDetails(Form form) {
    form.column(ScheduleField.HOLIDAY_END, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::end));
    form.column(ScheduleField.HOLIDAY_NAME, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::name));
    form.column(ScheduleField.HOLIDAY_HALF, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::half));
    form.column(ScheduleField.HOLIDAY_GROUPS, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::groups));
    form.column(
        ScheduleField.HOLIDAY_REGION_COLUMN,
        Slot.HOLIDAYS,
        HOLIDAYS.then(HolidayColumns::regionColumn));
    Workspace workspace = form.workspace();
    ComboBox<String> region = new ComboBox<>();
    Lens<String> chosen = HOLIDAYS.then(HolidayColumns::region);
    Bond.tie(
        workspace,
        new Lens<>(
            chosen::find, (project, name) -> name == null ? project : chosen.with(project, name)),
        region.valueProperty(),
        () -> {
          List<String> regions = regions(workspace);
          if (!regions.equals(region.getItems())) {
            region.getItems().setAll(regions);
          }
        });
    form.custom(ScheduleField.HOLIDAY_REGION, region)
        .shownWhen(project -> HOLIDAYS.get(project).regionColumn() != null);
  }

  private static List<String> regions(Workspace workspace) {
    ColumnRef column = HOLIDAYS.get(workspace.project().get()).regionColumn();
    Table table = workspace.tables().table(Slot.HOLIDAYS).orElse(null);
    return table == null || column == null || column.indexIn(table) < 0
        ? List.of()
        : Holidays.regionsIn(table.column(column));
  }
}
