package org.shiftlens.attendance.options;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * The columns of the staff table. Its dates are {@link Automatic}.
 *
 * @param identifiers which schedule the person follows; if none, their records say
 * @param validTo the last day, included
 */
public record StaffColumns(
    List<ColumnRef> person,
    List<ColumnRef> identifiers,
    @Nullable ColumnRef validFrom,
    @Nullable ColumnRef validTo) {
  public static final StaffColumns NONE = new StaffColumns(List.of(), List.of(), null, null);

  public StaffColumns {
    person = List.copyOf(person);
    identifiers = List.copyOf(identifiers);
  }

  public void check(SettingsCheck check, int personColumns) {
    if (check.inputs().has(Slot.STAFF)) {
      PersonColumns.check(check, AttendanceField.STAFF_PERSON, Slot.STAFF, person, personColumns);
      check.columns(AttendanceField.STAFF_ID, Slot.STAFF, identifiers);
      check.optionalColumn(AttendanceField.STAFF_FROM, Slot.STAFF, validFrom);
      check.optionalColumn(AttendanceField.STAFF_TO, Slot.STAFF, validTo);
    }
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.STAFF_PERSON, person)
        .add(AttendanceField.STAFF_ID, identifiers)
        .add(AttendanceField.STAFF_FROM, validFrom)
        .add(AttendanceField.STAFF_TO, validTo);
  }

  public Validity validity() {
    return new Validity(validFrom, validTo);
  }
}
