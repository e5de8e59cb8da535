package org.shiftlens.attendance.settings;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.ValidityGuess;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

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
    @Nullable ColumnRef validTo,
    ContractColumns contract)
    implements PeopleTable {
  public static final StaffColumns NONE = new StaffColumns(List.of(), List.of(), null, null);

  public StaffColumns {
    person = List.copyOf(person);
    identifiers = List.copyOf(identifiers);
  }

  /** For a table whose further columns are all left to be found. */
  public StaffColumns(
      List<ColumnRef> person,
      List<ColumnRef> identifiers,
      @Nullable ColumnRef validFrom,
      @Nullable ColumnRef validTo) {
    this(person, identifiers, validFrom, validTo, ContractColumns.NONE);
  }

  public Validity validity() {
    return new Validity(validFrom, validTo);
  }

  @Override
  public Slot slot() {
    return Slot.STAFF;
  }

  @Override
  public Declared[] fields() {
    return StaffField.values();
  }

  @Override
  public boolean bringsPeople() {
    return true;
  }

  @Override
  public StaffColumns cleared() {
    return NONE;
  }

  @Override
  public StaffColumns guessed(Table table, Supplier<List<ColumnRef>> findPerson, Inputs inputs) {
    if (!person.isEmpty()) {
      return this;
    }
    Table schedule = inputs.find(Slot.INTERVALS);
    return Refit.filled(
        this,
        new StaffColumns(
            findPerson.get(),
            schedule == null ? List.of() : Guess.identifiers(table, schedule).left(),
            null,
            null));
  }

  @Override
  public StaffColumns completed(Table table) {
    Validity valid = ValidityGuess.of(validity(), table, Automatic.namedIn(this));
    return new StaffColumns(
        person,
        identifiers,
        valid.from(),
        valid.to(),
        contract.completed(table, Automatic.namedIn(this)));
  }
}
