package org.shiftlens.attendance;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.guess.Guess;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Content;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;

/** Guesses the columns of the tables that only attendance has. */
final class AttendanceGuess {
  private static final Pattern TYPE =
      words(
          "type|kind|reason|category|absence|leave|art|typ|grund|abwesenheit\\w*|urlaubsart|fehlgrund");
  private static final Pattern JOINED =
      words("from|since|start\\w*|begin\\w*|join\\w*|hired?|entry|ab|von|seit|eintritt\\w*");
  private static final Pattern LEFT =
      words("to|until|end\\w*|left|leaving|exit|termin\\w*|bis|austritt\\w*");
  private static final Pattern BREAK = words("breaks?|lunch|pausen?|pausenzeit|pausendauer");

  private AttendanceGuess() {}

  static LeaveColumns leave(Table table, Inputs inputs) {
    SpanColumns span = Guess.records(table).span();
    List<ColumnRef> person = person(table, inputs);
    ColumnRef type =
        named(
            table,
            TYPE,
            column -> Content.of(table.column(column)) == Content.TEXT && !person.contains(column));
    return new LeaveColumns(person, span.from(), span.to(), span.date(), type);
  }

  static StaffColumns staff(Table table, Inputs inputs) {
    Predicate<ColumnRef> dates =
        column ->
            Content.of(table.column(column)) == Content.MOMENT
                || table.column(column).coded().values().stream().allMatch(Cell::isEmpty);
    Table schedule = inputs.find(Slot.INTERVALS);
    return new StaffColumns(
        person(table, inputs),
        schedule == null ? List.of() : Guess.identifiers(table, schedule).left(),
        named(table, JOINED, dates),
        named(table, LEFT, dates));
  }

  static RosterColumns roster(Table table, Inputs inputs, RosterColumns.Scope scope) {
    SpanColumns span = Guess.records(table).span();
    return new RosterColumns(
        person(table, inputs), span.from(), span.to(), span.date(), null, scope);
  }

  /** A column that seems to hold breaks. It is only suggested, since it would lower the hours. */
  static @Nullable ColumnRef breaks(Table table) {
    return named(
        table,
        BREAK,
        column ->
            !JOINED.matcher(Names.fold(column.name())).find()
                && !LEFT.matcher(Names.fold(column.name())).find());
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

  private static @Nullable ColumnRef named(Table table, Pattern header, Predicate<ColumnRef> fits) {
    return table.names().stream()
        .filter(name -> header.matcher(Names.fold(name)).find())
        .map(ColumnRef::new)
        .filter(fits)
        .findFirst()
        .orElse(null);
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile("(?<!\\p{L})(" + alternatives + ")(?!\\p{L})");
  }
}
