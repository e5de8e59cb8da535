package org.shiftlens.guess;

import java.util.List;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Place;
import org.shiftlens.table.Table;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.Stamps;

/** Tells the other tables about people from their records. */
final class PersonalTables {

  private PersonalTables() {}

  /** A roster looks like records, so only its name tells. Leave is mostly whole days. */
  static Slot slotOf(Table table, List<Profile> columns) {
    Place source = table.origins().source();
    if (Phrase.of(source.file() + " " + source.sheet()).says(Term.ROSTER)) {
      return Slot.ROSTER;
    }
    SpanColumns span = new SpanGuess(columns).ofRecords();
    List<Profile> ends =
        columns.stream()
            .filter(column -> column.ref().equals(span.from()) || column.ref().equals(span.to()))
            .toList();
    if (!ends.stream().allMatch(PersonalTables::isMostlyDays)) {
      return Slot.INPUT;
    }
    if (columns.stream()
        .anyMatch(
            column ->
                column.mayHoldDates()
                    && !column.says(Term.COUNTER)
                    && column.header().says(Term.VALIDITY, Term.JOINING))) {
      return Slot.STAFF;
    }
    boolean saysLeave =
        columns.stream()
            .anyMatch(column -> column.header().says(Term.DAYS, Term.RETURN) || namesLeave(column));
    return ends.size() == 2 || (!ends.isEmpty() && saysLeave) ? Slot.LEAVE : Slot.INPUT;
  }

  /** Whether a column holds types of leave. */
  static boolean namesLeave(Profile column) {
    long named =
        column.sample().stream()
            .filter(cell -> Meanings.NONE.ofRecord(cell.text()).isLeave())
            .count();
    return column.is(Look.TEXT) && 2 * named >= column.sample().size();
  }

  private static boolean isMostlyDays(Profile column) {
    long days =
        column.sample().stream()
            .filter(
                cell ->
                    cell instanceof Cell.Moment moment
                        && Stamps.kind(moment.stamp()) == Stamps.Kind.DATE)
            .count();
    return 2 * days >= column.sample().size()
        || (column.is(Look.SERIAL) && column.sample().stream().noneMatch(Profile::hasDecimals));
  }
}
