package org.shiftlens.attendance.options;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * Unpaid breaks. Their columns are {@link Automatic}.
 *
 * @param ofRecords the input's column, which lowers worked time
 * @param ofSchedule the interval table's column, which lowers planned time
 * @param deducted lowers both, by as much as the day's gaps and those columns fall short of it
 * @param further more columns of the input, whose breaks add to those of {@code ofRecords}
 */
public record Breaks(
    @Nullable ColumnRef ofRecords,
    @Nullable ColumnRef ofSchedule,
    Unit unit,
    List<BreakStep> deducted,
    List<ColumnRef> further) {
  public static final Breaks NONE = new Breaks(null, null, Unit.AUTOMATIC, List.of());

  /** What a plain number in a break column counts. */
  public enum Unit implements Choice {
    AUTOMATIC,
    MINUTES,
    HOURS,
    /** Hours, a point, and minutes: 0.30 is half an hour. */
    CLOCK
  }

  public Breaks {
    deducted = List.copyOf(deducted);
    further = List.copyOf(further);
  }

  public Breaks(
      @Nullable ColumnRef ofRecords,
      @Nullable ColumnRef ofSchedule,
      Unit unit,
      List<BreakStep> deducted) {
    this(ofRecords, ofSchedule, unit, deducted, List.of());
  }

  /** All break columns of the input. */
  public List<ColumnRef> ofInput() {
    return Stream.concat(Stream.ofNullable(ofRecords), further.stream()).toList();
  }

  public Breaks withInput(List<ColumnRef> columns) {
    return new Breaks(
        columns.isEmpty() ? null : columns.get(0),
        ofSchedule,
        unit,
        deducted,
        columns.stream().skip(1).toList());
  }

  public void check(SettingsCheck check) {
    if (check.inputs().has(Slot.INPUT)) {
      check.columns(AttendanceField.BREAK, Slot.INPUT, ofInput());
    }
    if (check.inputs().has(Slot.INTERVALS)) {
      check.optionalColumn(AttendanceField.INTERVAL_BREAK, Slot.INTERVALS, ofSchedule);
    }
    BreakStep.check(check, AttendanceField.DEDUCT_BREAK, deducted);
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.BREAK, ofInput())
        .add(AttendanceField.INTERVAL_BREAK, ofSchedule)
        .add(AttendanceField.BREAK_UNIT, unit == Unit.AUTOMATIC ? "" : unit.label())
        .add(AttendanceField.DEDUCT_BREAK, BreakStep.describe(deducted));
  }
}
