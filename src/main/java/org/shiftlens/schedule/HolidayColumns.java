package org.shiftlens.schedule;

import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * The columns of the holiday table.
 *
 * @param end the last day, included, of a holiday of several days
 * @param regionColumn where each holiday applies; only those of {@code region}, or of all, count
 */
public record HolidayColumns(
    @Nullable ColumnRef date,
    @Nullable ColumnRef end,
    @Nullable ColumnRef name,
    @Nullable ColumnRef regionColumn,
    String region) {
  public static final HolidayColumns NONE = new HolidayColumns(null, null, null, null, "");

  void check(SettingsCheck check) {
    if (!check.inputs().has(Slot.HOLIDAYS)) {
      return;
    }
    check.column(ScheduleField.HOLIDAY_DATE, Slot.HOLIDAYS, date);
    check.optionalColumn(ScheduleField.HOLIDAY_END, Slot.HOLIDAYS, end);
    check.optionalColumn(ScheduleField.HOLIDAY_NAME, Slot.HOLIDAYS, name);
    check.optionalColumn(ScheduleField.HOLIDAY_REGION_COLUMN, Slot.HOLIDAYS, regionColumn);
  }
}
