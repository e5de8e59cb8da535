package org.shiftlens.attendance.settings;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.column;

import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Slot;

/** The settings of {@link BookingColumns}. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum BookingField implements Declared {
  BOOKINGS_PERSON(PeopleTable.person(BookingColumns.class, BookingColumns::person, Slot.BOOKINGS)),
  BOOKINGS_DATE(
      declare(BookingColumns.class, BookingColumns::date, column(Slot.BOOKINGS))
          .required()
          .needs(Slot.BOOKINGS)
          .in(Slot.BOOKINGS)),
  BOOKINGS_HOURS(
      declare(BookingColumns.class, BookingColumns::hours, column(Slot.BOOKINGS))
          .required()
          .needs(Slot.BOOKINGS)
          .in(Slot.BOOKINGS)),
  BOOKINGS_NOTE(
      declare(BookingColumns.class, BookingColumns::note, automaticColumn(Slot.BOOKINGS))
          .needs(Slot.BOOKINGS)
          .in(Slot.BOOKINGS));

  private final Declaration<?> declaration;

  BookingField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }
}
