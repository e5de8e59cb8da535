package org.shiftlens.attendance.options;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * What else a leave table says that bears on hours. Its columns are {@link Automatic}.
 *
 * @param endDate the date of the end, if that holds only times
 * @param status say whether a request was approved
 * @param amount numbers of days or hours, and marks of half days
 * @param unitColumn says for each row whether its amount is days or hours
 */
public record LeaveDetails(
    @Nullable ColumnRef endDate,
    List<ColumnRef> status,
    List<ColumnRef> amount,
    @Nullable ColumnRef unitColumn,
    AmountUnit unit,
    EndMeans endMeans) {
  public static final LeaveDetails DEFAULT =
      new LeaveDetails(null, List.of(), List.of(), null, AmountUnit.AUTOMATIC, EndMeans.AUTOMATIC);

  /** What a plain number in an amount column counts. */
  public enum AmountUnit implements Choice {
    AUTOMATIC,
    DAYS,
    CALENDAR_DAYS,
    HOURS,
    HOURS_A_DAY
  }

  /** What the date is on which a leave ends. */
  public enum EndMeans implements Choice {
    AUTOMATIC,
    LAST_DAY,
    RETURN
  }

  public LeaveDetails {
    status = List.copyOf(status);
    amount = List.copyOf(amount);
  }

  void check(SettingsCheck check) {
    check.optionalColumn(AttendanceField.LEAVE_END_DATE, Slot.LEAVE, endDate);
    check.columns(AttendanceField.LEAVE_STATUS, Slot.LEAVE, status);
    check.columns(AttendanceField.LEAVE_AMOUNT, Slot.LEAVE, amount);
    check.optionalColumn(AttendanceField.LEAVE_UNIT_COLUMN, Slot.LEAVE, unitColumn);
  }

  void describe(SettingLines lines) {
    lines
        .add(AttendanceField.LEAVE_END_DATE, endDate)
        .add(AttendanceField.LEAVE_STATUS, status)
        .add(AttendanceField.LEAVE_AMOUNT, amount)
        .add(AttendanceField.LEAVE_UNIT_COLUMN, unitColumn)
        .add(AttendanceField.LEAVE_UNIT, unit == AmountUnit.AUTOMATIC ? "" : unit.label())
        .add(AttendanceField.LEAVE_END, endMeans == EndMeans.AUTOMATIC ? "" : endMeans.label());
  }
}
