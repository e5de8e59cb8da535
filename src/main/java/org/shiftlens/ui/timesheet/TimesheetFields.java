package org.shiftlens.ui.timesheet;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.DatePicker;
import org.shiftlens.records.RecordField;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleQuestions;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.Bond;
import org.shiftlens.ui.form.Field;
import org.shiftlens.ui.form.Form;
import org.shiftlens.ui.support.DatePickers;
import org.shiftlens.ui.workspace.Workspace;

/** The fields for records and schedule, in pieces that a form puts in its own order. */
public final class TimesheetFields {
  private static final Texts TEXTS = Texts.of(TimesheetFields.class);

  private TimesheetFields() {}

  public static void records(Form form) {
    form.add(RecordField.Where.TIMES);
    form.folded(
            "fold-dates",
            TEXTS.get("separateDates"),
            project ->
                project.records().span().date() != null
                    || project.records().span().duration() != null)
        .add(RecordField.Where.DATES);
    form.folded("fold-details", TEXTS.get("recordDetails")).add(RecordField.Where.DETAILS);
    form.folded("fold-punches", TEXTS.get("punches")).add(RecordField.Where.PUNCHES);
  }

  /**
   * The vendor's parameters from the interval table to the reading of 23:00–06:00, in that order.
   */
  public static void schedule(Form form) {
    Workspace workspace = form.workspace();
    form.table(Slot.INTERVALS);
    form.add(ScheduleField.Where.INTERVALS);
    form.table(Slot.HOLIDAYS);
    form.add(ScheduleField.Where.HOLIDAYS);
    Form holidays =
        form.folded(
            "fold-holidays",
            TEXTS.get("holidayDetails"),
            project -> workspace.used().has(ScheduleField.HOLIDAY_REGION_COLUMN));
    holidays.add(
        ScheduleField.Where.HOLIDAY_DETAILS,
        Map.of(ScheduleField.HOLIDAY_REGION, () -> region(holidays)));
    form.add(ScheduleField.Where.NIGHTS);
    Form rotation =
        form.folded(
            "fold-rotation",
            TEXTS.get("rotation"),
            project -> workspace.used().has(ScheduleField.ROTATION_WEEK));
    rotation.add(
        ScheduleField.Where.ROTATION,
        Map.of(ScheduleField.ROTATION_START, () -> rotationStart(rotation)));
    form.folded("fold-flexitime", TEXTS.get("flexitime")).add(ScheduleField.Where.FLEXITIME);
    form.folded("fold-validity", TEXTS.get("validity")).add(ScheduleField.Where.VALIDITY);
  }

  public static void periodAndZone(Form form) {
    form.section(TEXTS.get("periodAndZone"));
    form.add(
        ScheduleField.Where.CALENDAR,
        Map.of(
            ScheduleField.PERIOD,
            () ->
                form.period(
                    ScheduleField.PERIOD,
                    Lens.of(ScheduleSettings.class, ScheduleSettings::period))));
    form.zone();
  }

  private static Field rotationStart(Form form) {
    DatePicker start = DatePickers.named(ScheduleField.ROTATION_START.label());
    Bond.tie(form.workspace(), Lens.of(Rotation.class, Rotation::start), start.valueProperty());
    return form.custom(ScheduleField.ROTATION_START, start);
  }

  private static Field region(Form form) {
    Part<HolidayColumns, String> region = HolidayColumns::region;
    return form.choice(
        ScheduleField.HOLIDAY_REGION,
        () -> regions(form.workspace()),
        name -> name.equals(ScheduleQuestions.OTHER_REGION) ? TEXTS.get("otherRegion") : name,
        Lens.of(
            HolidayColumns.class,
            columns -> columns.region().isEmpty() ? null : columns.region(),
            (columns, name) -> name == null ? columns : region.with(columns, name)));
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
