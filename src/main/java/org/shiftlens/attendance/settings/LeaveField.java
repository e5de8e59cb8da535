package org.shiftlens.attendance.settings;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.automaticColumns;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.column;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;

/** The settings of {@link LeaveColumns}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum LeaveField implements Declared {
  LEAVE_PERSON(PeopleTable.person(LeaveColumns.class, LeaveColumns::person, Slot.LEAVE)),

  LEAVE_FROM(
      declare(LeaveColumns.class, LeaveColumns::from, column(Slot.LEAVE))
          .required()
          .in(Slot.LEAVE)),
  LEAVE_TO(
      declare(LeaveColumns.class, LeaveColumns::to, automaticColumn(Slot.LEAVE)).in(Slot.LEAVE)),
  LEAVE_TYPE(
      declare(LeaveColumns.class, LeaveColumns::type, automaticColumn(Slot.LEAVE)).in(Slot.LEAVE)),
  LEAVE_STATUS(
      declare(LeaveDetails.class, LeaveDetails::status, automaticColumns(Slot.LEAVE, REPEATED))
          .needs(Slot.LEAVE)
          .in(Slot.LEAVE)),
  LEAVE_AMOUNT(
      declare(LeaveDetails.class, LeaveDetails::amount, automaticColumns(Slot.LEAVE, REPEATED))
          .needs(Slot.LEAVE)
          .in(Slot.LEAVE)),
  LEAVE_UNIT(
      declare(LeaveDetails.class, LeaveDetails::unit, choice(LeaveDetails.AmountUnit.values()))
          .in(new Section.Rare(Slot.LEAVE))),
  LEAVE_UNIT_COLUMN(
      declare(LeaveDetails.class, LeaveDetails::unitColumn, automaticColumn(Slot.LEAVE))
          .in(new Section.Rare(Slot.LEAVE))),
  LEAVE_END(
      declare(LeaveDetails.class, LeaveDetails::endMeans, choice(LeaveDetails.EndMeans.values()))
          .in(new Section.Rare(Slot.LEAVE))),
  LEAVE_DATE(
      declare(LeaveColumns.class, LeaveColumns::date, column(Slot.LEAVE))
          .in(new Section.Rare(Slot.LEAVE))),
  LEAVE_END_DATE(
      declare(LeaveDetails.class, LeaveDetails::endDate, automaticColumn(Slot.LEAVE))
          .in(new Section.Rare(Slot.LEAVE)));

  private final Declaration<?> declaration;

  LeaveField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }
}
