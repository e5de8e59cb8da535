package org.shiftlens.attendance.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.LeaveGuess;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Term;

/**
 * The columns of the leave table. The end and the type are {@link Automatic}.
 *
 * @param to the last day, included, or the time at which the leave ends
 * @param date the date, if {@code from} and {@code to} hold only times
 */
public record LeaveColumns(
    List<ColumnRef> person,
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    @Nullable ColumnRef date,
    @Nullable ColumnRef type,
    LeaveDetails details)
    implements PeopleTable {
  public static final LeaveColumns NONE = new LeaveColumns(List.of(), null, null, null, null);

  public LeaveColumns {
    person = List.copyOf(person);
  }

  /** With every detail left to be found. */
  public LeaveColumns(
      List<ColumnRef> person,
      @Nullable ColumnRef from,
      @Nullable ColumnRef to,
      @Nullable ColumnRef date,
      @Nullable ColumnRef type) {
    this(person, from, to, date, type, LeaveDetails.DEFAULT);
  }

  @Override
  public Slot slot() {
    return Slot.LEAVE;
  }

  @Override
  public Declared[] fields() {
    return LeaveField.values();
  }

  @Override
  public boolean bringsPeople() {
    return false;
  }

  @Override
  public LeaveColumns cleared() {
    return NONE;
  }

  @Override
  public LeaveColumns guessed(Table table, Supplier<List<ColumnRef>> findPerson, Inputs inputs) {
    if (!person.isEmpty() && from != null) {
      return this;
    }
    List<ColumnRef> who = findPerson.get();
    SpanColumns start = new LeaveGuess(table, who).start();
    // The guessed date goes with the guessed start only.
    boolean sameStart =
        from == null
            || (start.from() != null && start.from().indexIn(table) == from.indexIn(table));
    return Refit.filled(
        this, new LeaveColumns(who, start.from(), null, sameStart ? start.date() : null, null));
  }

  @Override
  public LeaveColumns completed(Table table) {
    if (from == null || from.indexIn(table) < 0) {
      return this;
    }
    List<ColumnRef> taken = new ArrayList<>(Automatic.namedIn(this));
    ColumnRef first = Objects.requireNonNullElse(date, from);
    ColumnRef end =
        Automatic.column(
            to,
            table,
            () ->
                date == null
                    ? new LeaveGuess(table, taken).lastDay(first)
                    : new LeaveGuess(table, taken).endTime());
    ColumnRef endDate =
        Automatic.column(
            details.endDate(),
            table,
            () ->
                date == null || first.indexIn(table) < 0
                    ? Optional.empty()
                    : new LeaveGuess(table, taken).lastDay(first));
    Stream.of(end, endDate).filter(Objects::nonNull).forEach(taken::add);
    ColumnRef kind = Automatic.column(type, table, () -> new LeaveGuess(table, taken).type());
    Stream.ofNullable(kind).forEach(taken::add);
    List<ColumnRef> status =
        Automatic.columns(details.status(), table, () -> new LeaveGuess(table, taken).status());
    taken.addAll(status);
    LeaveGuess rest = new LeaveGuess(table, taken);
    List<ColumnRef> amount = Automatic.columns(details.amount(), table, rest::amount);
    ColumnRef last = endDate != null ? endDate : end;
    boolean returns =
        details.endMeans() == LeaveDetails.EndMeans.AUTOMATIC
            && last != null
            && last.indexIn(table) >= 0
            && table.header(last.indexIn(table)).says(Term.RETURN);
    return new LeaveColumns(
        person,
        from,
        end,
        date,
        kind,
        new LeaveDetails(
            endDate,
            status,
            amount,
            amount.isEmpty() ? null : Automatic.column(details.unitColumn(), table, rest::unit),
            details.unit(),
            returns ? LeaveDetails.EndMeans.RETURN : details.endMeans()));
  }
}
