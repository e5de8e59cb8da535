package org.shiftlens.guess;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Term;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/** Finds the columns that say when a row starts and ends. Headers count first, then order. */
final class SpanGuess {
  private static final int MOST_PLANNED_TIMES = 6;

  private final List<Profile> columns;

  SpanGuess(List<Profile> all) {
    List<Profile> worked = all.stream().filter(column -> !column.says(Term.OTHER_TIME)).toList();
    columns =
        worked.stream().anyMatch(column -> column.look().isMoment() || column.saysStart())
            ? worked
            : all;
  }

  SpanColumns ofRecords() {
    Optional<Profile> spent = timeSpent();
    if (spent.isPresent()) {
      return new SpanColumns(Profile.refOf(firstDay()), null, null, null, spent.get().ref());
    }
    Optional<Profile> clock = start();
    if (clock.isEmpty()) {
      SpanColumns days = ofDays();
      Optional<Profile> hours =
          best(column -> column.header().is(Term.WORKED) && column.is(Look.TIME, Look.FIGURES));
      boolean ends =
          best(column ->
                  column.ref().equals(days.to()) && (hours.isEmpty() || !column.is(Look.EMPTY)))
              .isPresent();
      return days.from() == null || ends
          ? days
          : new SpanColumns(days.from(), null, null, null, Profile.refOf(hours));
    }
    Profile from = clock.get();
    Optional<Profile> to = end(from);
    Optional<SpanColumns> clocked = to.flatMap(end -> clockedBeside(from, end));
    if (clocked.isPresent()) {
      return clocked.get();
    }
    Optional<Profile> duration = to.isPresent() ? Optional.empty() : duration(from);
    SpanColumns dates = datesOf(from, to);
    return new SpanColumns(
        from.ref(), Profile.refOf(to), dates.date(), dates.endDate(), Profile.refOf(duration));
  }

  /**
   * Where one pair is nearly always the same, and another varies around it, the first is the plan.
   */
  private Optional<SpanColumns> clockedBeside(Profile from, Profile to) {
    if (!from.is(Look.TIME) || Math.max(variety(from), variety(to)) > MOST_PLANNED_TIMES) {
      return Optional.empty();
    }
    List<Profile> others =
        columns.stream().filter(column -> !column.equals(from) && !column.equals(to)).toList();
    Function<Profile, Optional<Profile>> around =
        planned ->
            others.stream()
                .filter(
                    column ->
                        column.saysAny(Term.START, Term.END)
                            && column.saysStart() == planned.equals(from)
                            && column.is(Look.TIME, Look.DATE_TIME)
                            && variety(column) > 2 * variety(planned)
                            && Math.abs(usualTime(column) - usualTime(planned)) <= 2 * Millis.HOUR)
                .findFirst();
    return around
        .apply(from)
        .flatMap(
            start ->
                around
                    .apply(to)
                    .map(
                        end -> {
                          SpanColumns dates = datesOf(start, Optional.of(end));
                          return new SpanColumns(
                              start.ref(), end.ref(), dates.date(), dates.endDate(), null);
                        }));
  }

  private static LongStream clocks(Profile column) {
    return column.sample().stream()
        .flatMap(cell -> cell instanceof Cell.Moment moment ? Stream.of(moment) : Stream.empty())
        .mapToLong(moment -> StampParts.clock(moment.stamp()));
  }

  private static long variety(Profile column) {
    return clocks(column).distinct().count();
  }

  private static double usualTime(Profile column) {
    return clocks(column).average().orElse(0);
  }

  /**
   * Beside a project and a date, a lone "Time" that never passes noon is the time spent on it, and
   * no punch.
   */
  private Optional<Profile> timeSpent() {
    List<Profile> times =
        columns.stream().filter(column -> column.is(Look.TIME, Look.DATE_TIME)).toList();
    return times.stream()
        .filter(
            column ->
                times.size() == 1
                    && column.is(Look.TIME)
                    && !column.saysAny(Term.START, Term.END)
                    && firstDay().isPresent()
                    && best(other -> other.header().says(Term.ACTIVITY) && other.is(Look.TEXT))
                        .isPresent()
                    && column.sample().stream()
                        .allMatch(
                            cell ->
                                !(cell instanceof Cell.Moment moment)
                                    || StampParts.clock(moment.stamp()) <= Millis.DAY / 2))
        .findFirst();
  }

  /** Only the columns with the dates that a start and an end lack. */
  SpanColumns datesOf(Profile from, Optional<Profile> to) {
    // Rows without a start, as on a day of leave, have only their date.
    Optional<Profile> date =
        firstDay()
            .filter(
                day ->
                    !from.is(Look.DATE_TIME, Look.SERIAL)
                        || (from.is(Look.DATE_TIME)
                            && day.header().saysOnly(Term.DATE, Term.RECORD_LIST, Term.EMPLOYMENT)
                            && day.sample().size() > from.sample().size()));
    Optional<Profile> endDate =
        to.filter(end -> !end.is(Look.DATE_TIME, Look.SERIAL))
            .flatMap(
                end ->
                    best(
                        column ->
                            column.holdsDates()
                                && !date.equals(Optional.of(column))
                                && (column.saysEnd()
                                    || (column.index() > from.index()
                                        && column.index() == end.index() - 1))));
    return new SpanColumns(null, null, Profile.refOf(date), Profile.refOf(endDate), null);
  }

  /** Whole days, from the first to the last. */
  SpanColumns ofDays() {
    Optional<Profile> first =
        firstDay().or(() -> best(column -> column.is(Look.DATE_TIME, Look.SERIAL)));
    Optional<Profile> last =
        first.flatMap(
            day ->
                best(
                    column ->
                        !column.equals(day)
                            && column.is(Look.DATE, Look.DATE_TIME, Look.SERIAL, Look.EMPTY)
                            && column.saysEnd()));
    return SpanColumns.of(Profile.refOf(first), Profile.refOf(last));
  }

  /** Times of day; a schedule's whole hours need no header if nothing else could be its times. */
  SpanColumns ofSchedule() {
    Optional<Profile> from = start().or(() -> best(SpanGuess::mayBeBareTime));
    return SpanColumns.of(Profile.refOf(from), Profile.refOf(from.flatMap(this::end)));
  }

  private Optional<Profile> start() {
    int afterDate = firstDay().map(Profile::index).orElse(columns.size()) + 1;
    return Profile.best(
        columns,
        List.of(
            // "Clock in" is the record where "Shift start" stands beside it.

            // A form's own "Start time" has no end.
            column ->
                column.saysStart()
                    && hasLikeEnd(column)
                    && best(other ->
                            other.saysEnd()
                                && !other.says(Term.GROUP)
                                && other.is(Look.TIME, Look.DATE_TIME))
                        .isEmpty()
                    && best(Profile::holdsDates).isPresent(),
            column ->
                column.saysStart()
                    && column.is(Look.DATE_TIME, Look.TIME)
                    && !column.says(Term.GROUP),
            column -> column.saysStart() && column.is(Look.DATE_TIME, Look.TIME),
            column -> column.saysStart() && mayBeTime(column),
            column ->
                column.is(Look.DATE_TIME, Look.TIME) && !column.saysAny(Term.END, Term.DURATION),
            column ->
                column.index() == afterDate
                    && column.hints().isEmpty()
                    && mayBeBareTime(column)
                    && best(next -> next.index() == afterDate + 1 && mayBeBareTime(next))
                        .isPresent()));
  }

  private boolean hasLikeEnd(Profile start) {
    return start.is(Look.TIME)
        && start.says(Term.GROUP)
        && best(other -> other.saysStart() && !other.says(Term.GROUP) && other.is(Look.TIME))
            .isEmpty()
        && best(end -> end.saysEnd() && end.is(Look.TIME) && end.says(Term.GROUP)).isPresent();
  }

  private Optional<Profile> end(Profile from) {
    return Profile.best(
        columns.stream().filter(column -> !column.equals(from)).toList(),
        List.of(
            column ->
                column.saysEnd()
                    && column.is(Look.DATE_TIME, Look.TIME)
                    && column.says(Term.GROUP) == from.says(Term.GROUP),
            column -> column.saysEnd() && column.is(Look.DATE_TIME, Look.TIME),
            // "In/Out" is the header of a direction.
            column ->
                column.saysEnd()
                    && mayBeTime(column)
                    && (from.saysStart() || !column.is(Look.EMPTY))
                    && !(column.says(Term.START) && column.holdsFlags()),
            column ->
                column.saysEnd()
                    && from.is(Look.DATE_TIME, Look.SERIAL)
                    && column.is(Look.DATE, Look.SERIAL),
            column ->
                column.index() > from.index()
                    && column.look() == from.look()
                    && !column.saysAny(Term.DURATION, Term.START)
                    && (from.look().isMoment() || mayBeBareTime(column)),
            // An end that cannot be read makes bad records, and not a log of lone punches.
            column ->
                from.saysStart()
                    && column.saysEnd()
                    && !column.saysAny(Term.START, Term.NAME, Term.NAME_PART)
                    && !column.holdsDates()));
  }

  private Optional<Profile> firstDay() {
    return Profile.best(
        columns,
        List.of(
            column -> column.holdsDates() && column.saysStart(),
            column -> column.holdsDates() && column.says(Term.DATE) && !column.saysEnd(),
            column -> column.holdsDates() && !column.saysEnd()));
  }

  /** Numbers are read as hours, so a column of minutes is never taken. */
  private Optional<Profile> duration(Profile from) {
    return best(
        column ->
            !column.equals(from)
                && column.says(Term.DURATION)
                && !column.is(Look.DATE, Look.DATE_TIME)
                && (column.is(Look.TIME) || !column.says(Term.SMALL_UNIT)));
  }

  private Optional<Profile> best(Predicate<Profile> test) {
    return columns.stream().filter(test).findFirst();
  }

  /** For a column whose header calls it a start or an end. */
  static boolean mayBeTime(Profile column) {
    return !column.holdsDates()
        && (column.is(Look.FIGURES, Look.EMPTY)
            || (column.is(Look.SERIAL) && column.sample().stream().anyMatch(Profile::hasDecimals))
            || readsAsTimes(column));
  }

  private static boolean mayBeBareTime(Profile column) {
    return column.is(Look.FIGURES)
        && !column.holdsFlags()
        && !column.saysAny(Term.NUMBER, Term.GROUP, Term.DURATION)
        && readsAsTimes(column);
  }

  private static boolean readsAsTimes(Profile column) {
    long[] stamps = TimeRole.TIME_OF_DAY.read(CodedColumn.of(column.sample())).stamps();
    return Arrays.stream(stamps).filter(stamp -> Stamps.kind(stamp) == Stamps.Kind.TIME).count() * 4
        > stamps.length;
  }
}
