package org.shiftlens.guess;

import java.util.List;
import java.util.Set;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Place;
import org.shiftlens.table.Table;
import org.shiftlens.time.Stamps;

/** Tells the other tables about people from their records. */
final class PersonalTables {
  private static final Set<String> ROSTER = Set.of("roster", "rota", "dienstplan", "schichtplan");
  private static final Set<String> STAFF =
      Set.of(
          "valid", "gültig", "hire", "hired", "joined", "eintritt", "austritt", "eintrittsdatum");

  private PersonalTables() {}

  /** A roster looks like records, so only its name tells. Leave is mostly whole days. */
  static Slot slotOf(Table table, List<Profile> columns) {
    Place source = table.origins().source();
    if (Hint.wordsOf(source.file() + " " + source.sheet()).stream().anyMatch(ROSTER::contains)) {
      return Slot.ROSTER;
    }
    SpanColumns span = new SpanGuess(columns).ofRecords();
    List<Profile> ends =
        columns.stream()
            .filter(column -> column.ref().equals(span.from()) || column.ref().equals(span.to()))
            .toList();
    if (ends.isEmpty() || !ends.stream().allMatch(PersonalTables::isMostlyDays)) {
      return Slot.INPUT;
    }
    if (ends.stream()
        .flatMap(column -> Hint.wordsOf(column.ref().name()).stream())
        .anyMatch(STAFF::contains)) {
      return Slot.STAFF;
    }
    return ends.size() == 2 ? Slot.LEAVE : Slot.INPUT;
  }

  private static boolean isMostlyDays(Profile column) {
    long days =
        column.sample().stream()
            .filter(
                cell ->
                    cell instanceof Cell.Moment moment
                        && Stamps.kind(moment.stamp()) == Stamps.Kind.DATE)
            .count();
    return 2 * days >= column.sample().size();
  }
}
