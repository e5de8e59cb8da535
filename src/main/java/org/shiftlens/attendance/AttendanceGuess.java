package org.shiftlens.attendance;

import java.util.List;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.guess.Guess;
import org.shiftlens.guess.LeaveGuess;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** Guesses the columns that attendance's own tables must have. The others are {@link Automatic}. */
final class AttendanceGuess {

  private AttendanceGuess() {}

  static LeaveColumns leave(Table table, Inputs inputs) {
    List<ColumnRef> person = person(table, inputs);
    SpanColumns start = new LeaveGuess(table, person).start();
    return new LeaveColumns(person, start.from(), null, start.date(), null);
  }

  static StaffColumns staff(Table table, Inputs inputs) {

    Table schedule = inputs.find(Slot.INTERVALS);
    return new StaffColumns(
        person(table, inputs),
        schedule == null ? List.of() : Guess.identifiers(table, schedule).left(),
        null,
        null);
  }

  static RosterColumns roster(Table table, Inputs inputs, RosterColumns.Scope scope) {
    SpanColumns span = Guess.records(table).span();
    return new RosterColumns(
        person(table, inputs), span.from(), span.to(), span.date(), null, scope);
  }

  /** The columns that share their values with the input's person, or else what the headers say. */
  private static List<ColumnRef> person(Table table, Inputs inputs) {
    Table input = inputs.find(Slot.INPUT);
    if (input != null) {
      Table.Builder people = new Table.Builder("");
      Guess.records(input)
          .person()
          .forEach(column -> people.add(column.name(), input.column(column)));
      List<ColumnRef> shared = Guess.identifiers(people.build(), table).right();
      if (!shared.isEmpty()) {
        return shared;
      }
    }
    return Guess.records(table).person();
  }
}
