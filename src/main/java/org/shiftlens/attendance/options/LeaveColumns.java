package org.shiftlens.attendance.options;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * The columns of the leave table. The end and the type are {@link Automatic}.
 *
 * @param to the last day, included, or the time at which the leave ends
 * @param date the date, if {@code from} and {@code to} hold only times
 */
public record LeaveColumns(
    List<ColumnRef> person,
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    @Nullable ColumnRef date,
    @Nullable ColumnRef type,
    LeaveDetails details) {
  public static final LeaveColumns NONE = new LeaveColumns(List.of(), null, null, null, null);

  public LeaveColumns {
    person = List.copyOf(person);
  }

  /** With every detail left to be found. */
  public LeaveColumns(
      List<ColumnRef> person,
      @Nullable ColumnRef from,
      @Nullable ColumnRef to,
      @Nullable ColumnRef date,
      @Nullable ColumnRef type) {
    this(person, from, to, date, type, LeaveDetails.DEFAULT);
  }

  public void check(SettingsCheck check, int personColumns) {
    if (check.inputs().has(Slot.LEAVE)) {
      PersonColumns.check(check, AttendanceField.LEAVE_PERSON, Slot.LEAVE, person, personColumns);
      check.column(AttendanceField.LEAVE_FROM, Slot.LEAVE, from);
      check.optionalColumn(AttendanceField.LEAVE_TO, Slot.LEAVE, to);
      check.optionalColumn(AttendanceField.LEAVE_DATE, Slot.LEAVE, date);
      check.optionalColumn(AttendanceField.LEAVE_TYPE, Slot.LEAVE, type);
      details.check(check);
    }
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.LEAVE_PERSON, person)
        .add(AttendanceField.LEAVE_FROM, from)
        .add(AttendanceField.LEAVE_TO, to)
        .add(AttendanceField.LEAVE_DATE, date)
        .add(AttendanceField.LEAVE_TYPE, type);
    details.describe(lines);
  }
}
