package org.shiftlens.attendance.settings;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.columns;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;

/** The settings of {@link StaffColumns}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum StaffField implements Declared {
  STAFF_PERSON(PeopleTable.person(StaffColumns.class, StaffColumns::person, Slot.STAFF)),

  STAFF_ID(
      declare(StaffColumns.class, StaffColumns::identifiers, columns(Slot.STAFF, REPEATED))
          .in(Slot.STAFF)),
  STAFF_FROM(
      declare(StaffColumns.class, StaffColumns::validFrom, automaticColumn(Slot.STAFF))
          .in(Slot.STAFF)),
  STAFF_TO(
      declare(StaffColumns.class, StaffColumns::validTo, automaticColumn(Slot.STAFF))
          .in(Slot.STAFF)),
  WEEKLY_HOURS(
      declare(ContractColumns.class, ContractColumns::weeklyHours, automaticColumn(Slot.STAFF))
          .in(Slot.STAFF)),
  WORKING_DAYS(
      declare(ContractColumns.class, ContractColumns::workingDays, automaticColumn(Slot.STAFF))
          .in(Slot.STAFF));

  private final Declaration<?> declaration;

  StaffField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }
}
