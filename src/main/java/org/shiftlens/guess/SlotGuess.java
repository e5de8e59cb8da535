package org.shiftlens.guess;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Layout;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;

/**
 * Which table a dropped one is. What its cells hold comes first; its titles and the names of its
 * sheet and file decide between tables that look alike, as a roster and records do.
 *
 * @param sure false if the user should be asked
 */
public record SlotGuess(Slot slot, boolean sure) {
  /** People who start at so few times, on so many days, are more likely planned than clocked. */
  private static final int MOST_PLANNED_STARTS = 4;

  private static final int FEWEST_PLANNED_DAYS = 10;

  public static SlotGuess of(Imported imported) {
    Table table = imported.table();
    Slot byCells = Guess.slot(table);
    if (byCells == Slot.INTERVALS && DemandGuess.heads(table).isPresent()) {
      return new SlotGuess(Slot.DEMAND, true);
    }
    if (byCells == Slot.INTERVALS || table.origins().source().isCalendar()) {
      return new SlotGuess(byCells, true);
    }
    List<Profile> columns = Profile.allOf(table);
    if (FlexGuess.listsContracts(columns)) {
      return new SlotGuess(Slot.STAFF, true);
    }
    Set<Slot> named = TableNames.slotsNamedBy(imported);
    Optional<SlotGuess> ofAccounts = ofAccounts(columns, named, TableNames.namesBookings(imported));
    if (ofAccounts.isPresent() && !imported.layout().isReshaped()) {
      return ofAccounts.get();
    }
    boolean timed =
        columns.stream()
            .anyMatch(
                column ->
                    column.is(Look.TIME, Look.DATE_TIME)
                        || (column.saysStart() && column.is(Look.FIGURES)));
    if (columns.stream()
        .noneMatch(
            column ->
                column.is(Look.DATE, Look.DATE_TIME, Look.SERIAL)
                    || column.says(Term.DATE)
                    || column.holdsYearlyDays())) {
      return new SlotGuess(withoutDates(columns, timed, named).orElse(byCells), true);
    }
    return timed
        ? withTimes(imported, columns, named)
        : ofDays(byCells, columns, named, imported.layout().isReshaped());
  }

  /** Hours such as 12:30 in these tables would pass for times of day. */
  private static Optional<SlotGuess> ofAccounts(
      List<Profile> columns, Set<Slot> named, boolean saysBookings) {
    if (!any(columns, Term.PERSON, Term.NAME, Term.NAME_PART)) {
      return Optional.empty();
    }
    List<Profile> dates =
        columns.stream()
            .filter(
                column ->
                    column.is(Look.DATE, Look.DATE_TIME, Look.SERIAL)
                        || column.header().is(Term.DATE))
            .toList();
    if (dates.stream()
        .allMatch(
            column ->
                column
                    .header()
                    .says(
                        Term.VALIDITY,
                        Term.JOINING,
                        Term.LEAVING,
                        Term.EMPLOYMENT,
                        Term.OTHER_TIME))) {
      return Optional.of(new SlotGuess(Slot.STAFF, true))
          .filter(
              guess ->
                  columns.stream()
                      .anyMatch(
                          column ->
                              AccountGuess.startsAnAccount(column.header())
                                  || (dates.isEmpty()
                                      && AccountGuess.isEntitlement(column.header()))));
    }
    return named.contains(Slot.LEAVE)
        ? Optional.empty()
        : AccountGuess.asBookings(columns, saysBookings);
  }

  /** A table of shift codes, or a list of people. */
  private static Optional<Slot> withoutDates(
      List<Profile> columns, boolean timed, Set<Slot> named) {
    boolean people = any(columns, Term.PERSON, Term.NAME_PART);
    if (timed) {
      return Optional.of(Slot.SHIFTS)
          .filter(slot -> !people && columns.get(0).header().says(Term.KIND, Term.GROUP));
    }
    boolean staff =
        (people || any(columns, Term.NAME))
            && (any(columns, Term.GROUP) || named.contains(Slot.STAFF))
            && !any(columns, Term.START, Term.END, Term.MOMENT);
    return Optional.of(Slot.STAFF).filter(slot -> staff);
  }

  private static SlotGuess withTimes(Imported imported, List<Profile> columns, Set<Slot> named) {
    if (named.contains(Slot.ROSTER)) {
      return new SlotGuess(Slot.ROSTER, !named.contains(Slot.INPUT));
    }
    if (named.equals(Set.of(Slot.LEAVE))) {
      boolean leave = columns.stream().anyMatch(PersonalTables::namesLeave);
      return new SlotGuess(leave ? Slot.LEAVE : Slot.INPUT, leave);
    }
    Layout.Summary found = imported.layout().summary();
    if (found == null || named.contains(Slot.INPUT)) {
      return new SlotGuess(Slot.INPUT, true);
    }
    List<Cell> starts =
        columns.stream()
            .filter(Profile::saysStart)
            .findFirst()
            .map(Profile::sample)
            .orElse(List.of());
    if (TableNames.explainsShifts(imported) || 2 * shiftCodes(columns) > starts.size()) {
      return new SlotGuess(Slot.ROSTER, true);
    }
    return new SlotGuess(
        Slot.INPUT,
        found.people() < 2
            || starts.size() < FEWEST_PLANNED_DAYS
            || Set.copyOf(starts).size() > MOST_PLANNED_STARTS);
  }

  private static SlotGuess ofDays(
      Slot byCells, List<Profile> columns, Set<Slot> named, boolean reshaped) {
    boolean people = any(columns, Term.PERSON, Term.NAME, Term.NAME_PART);
    boolean oneDay =
        reshaped
            ? columns.stream().noneMatch(column -> column.saysEnd() && !column.is(Look.EMPTY))
            : !any(columns, Term.END);
    if (byCells == Slot.STAFF
        || !people
        || (byCells == Slot.HOLIDAYS && any(columns, Term.HOLIDAY))) {
      return new SlotGuess(byCells, true);
    }
    if (named.size() == 1 && named.contains(Slot.HOLIDAYS) && byCells == Slot.HOLIDAYS) {
      return new SlotGuess(Slot.HOLIDAYS, true);
    }
    if (named.equals(Set.of(Slot.LEAVE))
        || named.equals(Set.of(Slot.ROSTER))
        || (named.equals(Set.of(Slot.STAFF)) && byCells != Slot.INPUT)) {
      return new SlotGuess(named.iterator().next(), true);
    }
    if (reshaped
        && named.contains(Slot.LEAVE)
        && columns.stream().anyMatch(PersonalTables::namesLeave)) {
      return new SlotGuess(Slot.LEAVE, true);
    }
    if (oneDay && any(columns, Term.DURATION) && byCells != Slot.LEAVE) {
      return new SlotGuess(Slot.INPUT, true);
    }
    if (oneDay && shiftCodes(columns) > 0 && (reshaped || any(columns, Term.GROUP))) {
      return new SlotGuess(
          Slot.ROSTER, !named.contains(Slot.INPUT) && (reshaped || byCells != Slot.LEAVE));
    }
    if (reshaped) {
      return new SlotGuess(Slot.LEAVE, columns.stream().anyMatch(PersonalTables::namesLeave));
    }
    // "Name, From, To" may list holidays as well as people who are away.
    return new SlotGuess(byCells, byCells != Slot.HOLIDAYS || oneDay);
  }

  /** How many of the sampled cells name a shift, and neither leave nor a day off. */
  private static long shiftCodes(List<Profile> columns) {
    return columns.stream()
        .filter(
            column ->
                column.is(Look.TEXT)
                    && (column.header().is(Term.KIND) || column.header().is(Term.GROUP)))
        .flatMap(column -> column.sample().stream())
        .map(Cell::text)
        .filter(
            code ->
                !Meanings.NONE.ofRecord(code).isLeave() && !Word.DAY_OFF.matches(Names.fold(code)))
        .count();
  }

  private static boolean any(List<Profile> columns, Term... terms) {
    return columns.stream().anyMatch(column -> column.header().says(terms));
  }
}
