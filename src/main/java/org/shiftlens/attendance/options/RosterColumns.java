package org.shiftlens.attendance.options;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;

/**
 * The columns of the roster, which plans shifts by person and date.
 *
 * @param date the date, if {@code from} and {@code to} hold only times
 * @param unpaidBreak is {@link Automatic}
 */
public record RosterColumns(
    List<ColumnRef> person,
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    @Nullable ColumnRef date,
    @Nullable ColumnRef unpaidBreak,
    Scope scope) {
  public static final RosterColumns NONE =
      new RosterColumns(List.of(), null, null, null, null, Scope.ALL_DAYS);

  /** The days on which the roster replaces the weekly schedule of a person whom it names. */
  public enum Scope implements Choice {
    ALL_DAYS,
    LISTED_DAYS
  }

  public RosterColumns {
    person = List.copyOf(person);
  }

  public void check(SettingsCheck check, int personColumns) {
    if (check.inputs().has(Slot.ROSTER)) {
      PersonColumns.check(check, AttendanceField.ROSTER_PERSON, Slot.ROSTER, person, personColumns);
      check.column(AttendanceField.ROSTER_FROM, Slot.ROSTER, from);
      check.column(AttendanceField.ROSTER_TO, Slot.ROSTER, to);
      check.optionalColumn(AttendanceField.ROSTER_DATE, Slot.ROSTER, date);
      check.optionalColumn(AttendanceField.ROSTER_BREAK, Slot.ROSTER, unpaidBreak);
    }
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.ROSTER_PERSON, person)
        .add(AttendanceField.ROSTER_FROM, from)
        .add(AttendanceField.ROSTER_TO, to)
        .add(AttendanceField.ROSTER_DATE, date)
        .add(AttendanceField.ROSTER_BREAK, unpaidBreak)
        .add(AttendanceField.ROSTER_SCOPE, scope);
  }
}
