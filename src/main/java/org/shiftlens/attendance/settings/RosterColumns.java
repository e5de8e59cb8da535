package org.shiftlens.attendance.settings;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.LeaveGuess;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * The columns of the roster, which plans shifts by person and date.
 *
 * @param date the date, if {@code from} and {@code to} hold only times
 * @param unpaidBreak is {@link Automatic}
 * @param type says which rows are leave; it is {@link Automatic}
 */
public record RosterColumns(
    List<ColumnRef> person,
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    @Nullable ColumnRef date,
    @Nullable ColumnRef unpaidBreak,
    Scope scope,
    @Nullable ColumnRef type)
    implements PeopleTable {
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

  public RosterColumns(
      List<ColumnRef> person,
      @Nullable ColumnRef from,
      @Nullable ColumnRef to,
      @Nullable ColumnRef date,
      @Nullable ColumnRef unpaidBreak,
      Scope scope) {
    this(person, from, to, date, unpaidBreak, scope, null);
  }

  @Override
  public Slot slot() {
    return Slot.ROSTER;
  }

  @Override
  public Declared[] fields() {
    return RosterField.values();
  }

  @Override
  public boolean bringsPeople() {
    return true;
  }

  @Override
  public RosterColumns cleared() {
    return new RosterColumns(List.of(), null, null, null, null, scope);
  }

  @Override
  public RosterColumns guessed(Table table, Supplier<List<ColumnRef>> findPerson, Inputs inputs) {
    if (!person.isEmpty() && from != null && to != null) {
      return this;
    }
    SpanColumns span = Guess.records(table).span();
    return Refit.filled(
        this,
        new RosterColumns(findPerson.get(), span.from(), span.to(), span.date(), null, scope));
  }

  @Override
  public RosterColumns completed(Table table) {
    return new RosterColumns(
        person,
        from,
        to,
        date,
        Breaks.plannedIn(table, unpaidBreak, this),
        scope,
        Automatic.column(
            type, table, () -> new LeaveGuess(table, Automatic.namedIn(this)).typeAmongShifts()));
  }
}
