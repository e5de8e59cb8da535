package org.shiftlens.attendance.options;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * Unpaid breaks.
 *
 * @param ofRecords the input's column, which lowers worked time
 * @param ofSchedule the interval table's column, which lowers planned time
 * @param deducted lowers both, by as much as the day's gaps and those columns fall short of it
 */
public record Breaks(
    @Nullable ColumnRef ofRecords,
    @Nullable ColumnRef ofSchedule,
    Unit unit,
    List<BreakStep> deducted) {
  public static final Breaks NONE = new Breaks(null, null, Unit.AUTOMATIC, List.of());

  /** What a plain number in a break column counts. */
  public enum Unit implements Choice {
    AUTOMATIC,
    MINUTES,
    HOURS
  }

  public Breaks {
    deducted = List.copyOf(deducted);
  }

  public void check(SettingsCheck check) {
    if (check.inputs().has(Slot.INPUT)) {
      check.optionalColumn(AttendanceField.BREAK, Slot.INPUT, ofRecords);
    }
    if (check.inputs().has(Slot.INTERVALS)) {
      check.optionalColumn(AttendanceField.INTERVAL_BREAK, Slot.INTERVALS, ofSchedule);
    }
    BreakStep.check(check, AttendanceField.DEDUCT_BREAK, deducted);
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.BREAK, ofRecords)
        .add(AttendanceField.INTERVAL_BREAK, ofSchedule)
        .add(AttendanceField.BREAK_UNIT, unit == Unit.AUTOMATIC ? "" : unit.label())
        .add(AttendanceField.DEDUCT_BREAK, BreakStep.describe(deducted));
  }
}
