package org.shiftlens.ui.timesheet;

import java.time.DayOfWeek;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
import org.shiftlens.schedule.ScheduleQuestions;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.schedule.Validity;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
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
    MeaningFields.fill(form);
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
        () -> sameTimes(form.workspace().project().get()),
        SameTime::label,
        SCHEDULE.then(ScheduleSettings::sameTime));
    form.table(Slot.HOLIDAYS);
    form.column(ScheduleField.HOLIDAY_DATE, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::date));
    holidayDetails(
        form.folded(
            "fold-holidays",
            TEXTS.get("holidayDetails"),
            project -> form.workspace().used().has(ScheduleField.HOLIDAY_REGION_COLUMN)));
    form.choice(
        ScheduleField.OVERNIGHT,
        List.of(Overnight.values()),
        SCHEDULE.then(ScheduleSettings::overnight));
    rotation(
        form.folded(
            "fold-rotation",
            TEXTS.get("rotation"),
            project -> form.workspace().used().has(ScheduleField.ROTATION_WEEK)));
    validity(form.folded("fold-validity", TEXTS.get("validity"), project -> false));
  }

  public static void periodAndZone(Form form) {
    form.section(TEXTS.get("periodAndZone"));
    form.period(ScheduleField.PERIOD, SCHEDULE.then(ScheduleSettings::period));
    form.choice(
        ScheduleField.WEEK_START,
        () -> List.of(DayOfWeek.values()),
        Weekdays::nameOf,
        SCHEDULE.then(ScheduleSettings::weekStart));
    form.zone();
  }

  /** The third way is the answer to a question, and is listed only once it has been given. */
  private static List<SameTime> sameTimes(Project project) {
    return Stream.of(SameTime.FULL_DAY, SameTime.IGNORE, project.schedule().sameTime())
        .distinct()
        .toList();
  }

  private static void validity(Form form) {
    Lens<Validity> validity = INTERVALS.then(ScheduleColumns::validity);
    form.automaticColumn(ScheduleField.VALID_FROM, Slot.INTERVALS, validity.then(Validity::from));
    form.automaticColumn(ScheduleField.VALID_TO, Slot.INTERVALS, validity.then(Validity::to));
  }

  private static void rotation(Form form) {
    Lens<Rotation> rotation = INTERVALS.then(ScheduleColumns::rotation);
    Predicate<Project> rotates =
        project -> form.workspace().used().has(ScheduleField.ROTATION_WEEK);
    form.automaticColumn(
        ScheduleField.ROTATION_WEEK, Slot.INTERVALS, rotation.then(Rotation::week));
    DatePicker start = DatePickers.named(ScheduleField.ROTATION_START.label());
    Bond.tie(form.workspace(), rotation.then(Rotation::start), start.valueProperty());
    form.custom(ScheduleField.ROTATION_START, start).shownWhen(rotates);
    Lengths.count(form, ScheduleField.ROTATION_WEEKS, rotation.then(Rotation::weeks))
        .shownWhen(rotates);
  }

  private static void holidayDetails(Form form) {
    form.automaticColumn(
        ScheduleField.HOLIDAY_END, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::end));
    form.choice(
            ScheduleField.HOLIDAY_END_MEANS,
            List.of(HolidayColumns.EndMeans.values()),
            HOLIDAYS.then(HolidayColumns::endMeans))
        .shownWhen(project -> form.workspace().used().has(ScheduleField.HOLIDAY_END));
    form.column(ScheduleField.HOLIDAY_NAME, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::name));
    form.automaticColumn(
        ScheduleField.HOLIDAY_HALF, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::half));
    form.automaticColumn(
        ScheduleField.HOLIDAY_GROUPS, Slot.HOLIDAYS, HOLIDAYS.then(HolidayColumns::groups));
    form.automaticColumn(
        ScheduleField.HOLIDAY_REGION_COLUMN,
        Slot.HOLIDAYS,
        HOLIDAYS.then(HolidayColumns::regionColumn));
    Workspace workspace = form.workspace();
    Lens<String> region = HOLIDAYS.then(HolidayColumns::region);
    form.choice(
            ScheduleField.HOLIDAY_REGION,
            () -> regions(workspace),
            name -> name.equals(ScheduleQuestions.OTHER_REGION) ? TEXTS.get("otherRegion") : name,
            new Lens<>(
                project -> region.get(project).isEmpty() ? null : region.get(project),
                (project, name) -> name == null ? project : region.with(project, name)))
        .shownWhen(project -> workspace.used().has(ScheduleField.HOLIDAY_REGION_COLUMN));
  }

  private static List<String> regions(Workspace workspace) {
    ColumnRef column = new ColumnRef(workspace.used().of(ScheduleField.HOLIDAY_REGION_COLUMN));
    return workspace
        .tables()
        .table(Slot.HOLIDAYS)
        .filter(table -> column.indexIn(table) >= 0)
        .stream()
        .flatMap(
            table ->
                Stream.concat(
                    Holidays.regionsIn(table.column(column)).stream(),
                    Stream.of(ScheduleQuestions.OTHER_REGION)))
        .toList();
  }
}
