package org.shiftlens.attendance.settings;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.column;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;

/** The settings of {@link RosterColumns}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum RosterField implements Declared {
  ROSTER_PERSON(PeopleTable.person(RosterColumns.class, RosterColumns::person, Slot.ROSTER)),

  ROSTER_FROM(
      declare(RosterColumns.class, RosterColumns::from, column(Slot.ROSTER))
          .required()
          .in(Slot.ROSTER)),
  ROSTER_TO(
      declare(RosterColumns.class, RosterColumns::to, column(Slot.ROSTER))
          .required()
          .in(Slot.ROSTER)),
  ROSTER_DATE(
      declare(RosterColumns.class, RosterColumns::date, column(Slot.ROSTER)).in(Slot.ROSTER)),
  ROSTER_BREAK(
      declare(RosterColumns.class, RosterColumns::unpaidBreak, automaticColumn(Slot.ROSTER))
          .in(Slot.ROSTER)),
  ROSTER_TYPE(
      declare(RosterColumns.class, RosterColumns::type, automaticColumn(Slot.ROSTER))
          .in(Slot.ROSTER)),
  ROSTER_SCOPE(
      declare(RosterColumns.class, RosterColumns::scope, choice(RosterColumns.Scope.values()))
          .in(Slot.ROSTER));

  private final Declaration<?> declaration;

  RosterField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }
}
