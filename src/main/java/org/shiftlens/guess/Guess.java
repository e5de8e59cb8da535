package org.shiftlens.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.identity.SameNames;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** Guesses from headers and values. A guess that finds nothing leaves the setting empty. */
public final class Guess {
  private Guess() {}

  /** The identifier columns of two tables that match, pair by pair. */
  public record Pairs(List<ColumnRef> left, List<ColumnRef> right) {}

  /** Whether a dropped table holds records, a schedule, holidays, leave, staff or a roster. */
  public static Slot slot(Table table) {
    if (table.origins().source().isCalendar()) {
      return Slot.HOLIDAYS;
    }
    List<Profile> columns = Profile.allOf(table);
    if (FlexGuess.listsContracts(columns)) {
      return Slot.STAFF;
    }
    boolean dateTimes = columns.stream().anyMatch(column -> column.is(Look.DATE_TIME));
    if (!DaysGuess.flags(columns).isEmpty() || (!dateTimes && DaysGuess.names(columns) != null)) {
      return Slot.INTERVALS;
    }
    SpanGuess spans = new SpanGuess(columns);
    SpanColumns days = spans.ofDays();
    // Days that belong to people are no holidays, which would hold for everybody.
    boolean personal =
        columns.stream()
            .anyMatch(
                column ->
                    column.says(Term.PERSON)
                        || column.header().says(Term.JOINING, Term.RETURN)
                        || (column.header().says(Term.KIND) && namesPersonalLeave(column)));
    boolean onlyDays =
        spans.ofRecords().equals(days) && columns.stream().anyMatch(Profile::holdsDates);
    boolean yearly =
        columns.stream().noneMatch(column -> column.is(Look.TIME, Look.DATE_TIME))
            && columns.stream().anyMatch(Profile::holdsYearlyDays);
    if (personal) {
      return PersonalTables.slotOf(table, columns);
    }
    return onlyDays || yearly ? Slot.HOLIDAYS : Slot.INPUT;
  }

  /** "Holiday" is a type in lists of public holidays too. */
  private static boolean namesPersonalLeave(Profile column) {
    return column.sample().stream()
        .map(cell -> Phrase.of(cell.text()))
        .anyMatch(
            type ->
                !type.says(Term.HOLIDAY) && type.says(Term.VACATION, Term.SICKNESS, Term.ACCOUNT));
  }

  /** The person and the times, and whether they are punches; no identifiers. */
  public static RecordColumns records(Table table) {
    List<Profile> columns = new ArrayList<>(Profile.allOf(table));
    Optional<Profile> direction = PunchGuess.direction(columns);
    direction.ifPresent(columns::remove);
    List<ColumnRef> person = PersonGuess.of(table, columns);
    SpanColumns span = new SpanGuess(columns).ofRecords();
    boolean isLog = PunchGuess.isLog(span, columns);
    return new RecordColumns(
        List.of(),
        person,
        span,
        isLog ? PunchLog.DEFAULT.withDirection(Profile.refOf(direction)) : null);
  }

  /** The times and the days; no identifiers. */
  public static ScheduleColumns schedule(Table table) {
    List<Profile> columns = Profile.allOf(table);
    List<ColumnRef> flags = DaysGuess.flags(columns);
    List<Profile> others =
        columns.stream().filter(column -> !flags.contains(column.ref())).toList();
    SpanColumns frame =
        new SpanGuess(others.stream().filter(column -> !FlexGuess.isFlexitime(column)).toList())
            .ofSchedule();
    // Core times by themselves are fixed hours.
    SpanColumns times = frame.from() != null ? frame : new SpanGuess(others).ofSchedule();
    return new ScheduleColumns(
        List.of(),
        times.from(),
        times.to(),
        flags,
        flags.isEmpty()
            ? DaysGuess.names(
                columns.stream().filter(column -> !ValidityGuess.isLimit(column)).toList())
            : null,
        Rotation.NONE);
  }

  /** The date and the name. All else is {@link Automatic}. */
  public static HolidayColumns holidays(Table table) {
    List<Profile> columns = Profile.allOf(table);
    ColumnRef dated = new SpanGuess(columns).ofDays().from();
    ColumnRef date =
        dated != null
            ? dated
            : Profile.refOf(
                columns.stream()
                    .filter(column -> column.holdsYearlyDays() && !column.saysEnd())
                    .findFirst());
    Optional<Profile> name =
        Profile.best(
            columns.stream()
                .filter(
                    column ->
                        column.is(Look.TEXT)
                            && !column.holdsYearlyDays()
                            && !column.says(Term.REGION)
                            && !column.holdsFlags())
                .toList(),
            List.of(column -> column.saysAny(Term.NAME, Term.HOLIDAY), column -> true));
    return new HolidayColumns(date, null, Profile.refOf(name), null, "", null, null);
  }

  /** Pairs by common values first, and by headers second. */
  public static Pairs identifiers(Table left, Table right) {
    return PairGuess.of(left, right);
  }

  /**
   * In a further table of people: the columns that share their values with the input's person, or
   * else what the headers say. A deputy is one of the same people, and not the one meant.
   */
  public static List<ColumnRef> personIn(Table table, @Nullable Table input) {
    List<ColumnRef> headed = records(table).person();
    if (input != null) {
      List<ColumnRef> person = records(input).person();
      List<ColumnRef> shared =
          identifiers(
                  input.only(person),
                  table.only(
                      Profile.headed(table, List.of(), header -> !header.says(Term.OTHER_PERSON))
                          .stream()
                          .map(Profile::ref)
                          .toList()))
              .right();
      List<ColumnRef> names =
          headed.stream()
              .filter(ref -> !table.header(ref.indexIn(table)).says(Term.NUMBER))
              .toList();
      if (!shared.isEmpty()) {
        return shared;
      }
      if (!person.isEmpty()
          && new SameNames(new Identifiers.Side(input, person))
              .knowsAny(new Identifiers.Side(table, names))) {
        return names;
      }
    }
    /* A month without leave may come as a header alone. */
    return table.rowCount() == 0 && table.columnCount() > 0
        ? List.of(new ColumnRef(table.name(0)))
        : headed;
  }

  /** Whether it has a start, or anything that looks like a day or a time. */
  public static boolean mayHoldRecords(Table table) {
    return Profile.allOf(table).stream()
        .anyMatch(
            column ->
                column.is(Look.DATE, Look.DATE_TIME, Look.TIME, Look.SERIAL)
                    || column.saysAny(Term.START, Term.DATE)
                    || column.header().says(Term.MOMENT));
  }
}
