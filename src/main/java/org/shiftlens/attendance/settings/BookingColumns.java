package org.shiftlens.attendance.settings;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.AccountGuess;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * The columns of the bookings table.
 *
 * @param note is {@link Automatic}
 */
public record BookingColumns(
    List<ColumnRef> person,
    @Nullable ColumnRef date,
    @Nullable ColumnRef hours,
    @Nullable ColumnRef note)
    implements PeopleTable {
  public static final BookingColumns NONE = new BookingColumns(List.of(), null, null, null);

  public BookingColumns {
    person = List.copyOf(person);
  }

  @Override
  public Slot slot() {
    return Slot.BOOKINGS;
  }

  @Override
  public Declared[] fields() {
    return BookingField.values();
  }

  @Override
  public boolean bringsPeople() {
    return false;
  }

  @Override
  public BookingColumns cleared() {
    return NONE;
  }

  @Override
  public BookingColumns guessed(Table table, Supplier<List<ColumnRef>> findPerson, Inputs inputs) {
    if (!person.isEmpty() && date != null && hours != null) {
      return this;
    }
    List<ColumnRef> who = person.isEmpty() ? findPerson.get() : person;
    return Refit.filled(
        this,
        new BookingColumns(
            who,
            AccountGuess.bookingDate(table, who).orElse(null),
            AccountGuess.bookedHours(table, who).orElse(null),
            null));
  }

  @Override
  public BookingColumns completed(Table table) {
    return new BookingColumns(
        person,
        date,
        hours,
        Automatic.column(
            note, table, () -> AccountGuess.bookingNote(table, Automatic.namedIn(this))));
  }
}
