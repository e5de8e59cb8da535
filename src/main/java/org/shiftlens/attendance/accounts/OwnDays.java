package org.shiftlens.attendance.accounts;

import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.closed.Night;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.days.PlannedDay;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/**
 * One holder's days as accounts need them: those that were counted, and leave beyond the period.
 */
final class OwnDays {
  private final DayRows days;
  private final int person;
  private final DateRange years;

  /** Of the whole months in which the person has leave; counted when first needed. */
  private @Nullable List<PlannedDay> planned;

  /** Leave is looked for from the start of one month's year to the end of another's. */
  OwnDays(DayRows days, int holder, YearMonth first, YearMonth last) {
    this.days = days;
    this.person = holder;
    this.years =
        new DateRange(LocalDate.of(first.getYear(), 1, 1), LocalDate.of(last.getYear(), 12, 31));
  }

  DayRows counted() {
    return days;
  }

  /** The counted days within a range. */
  IntStream rows(DateRange range) {
    return person >= days.people().count() ? IntStream.empty() : days.rows(person, range);
  }

  long total(Figure figure, DateRange range) {
    return rows(range).mapToLong(row -> days.get(figure, row)).sum();
  }

  double vacation(DateRange range) {
    return Days.sum(within(range).mapToDouble(PlannedDay::vacation));
  }

  Sickness sickness(DateRange range) {
    return within(range)
        .map(Sickness::of)
        .reduce(Sickness::then)
        .orElseGet(() -> total(Figure.PLANNED, range) > 0 ? Sickness.WELL : Sickness.UNPLANNED);
  }

  /** The approved leave as it was entered, cut to the range. */
  List<MonthFacts.Absence> leave(DateRange range) {
    Leave leave = days.workforce().leave();
    return leave.of(person).stream()
        .filter(entry -> leave.typeOf(entry).earns())
        .flatMap(
            entry ->
                daysOf(entry, 0).within(range).stream()
                    .map(
                        own ->
                            new MonthFacts.Absence(
                                leave.typeOf(entry).kind(), own.first(), own.last())))
        .distinct()
        .toList();
  }

  /** Of a range in which the person has {@link #leave}. */
  Stream<PlannedDay> within(DateRange range) {
    if (planned == null) {
      planned =
          monthsWithLeave().map(months -> PlannedDay.of(days, person, months)).orElse(List.of());
    }
    List<PlannedDay> all = planned;
    int first = Bisection.first(0, all.size(), index -> all.get(index).day() >= range.firstDay());
    int last = range.lastDay();
    return all.subList(first, all.size()).stream().takeWhile(day -> day.day() <= last);
  }

  /** The work without breaks whose records belong to these days, each piece with its day. */
  SpanList work(DateRange range) {
    SpanList work = new SpanList();
    if (total(Figure.WORKED, range) > 0) {
      SpanList pieces =
          days.timeAround(range.firstDay(), range.lastDay()).load(person).workedPieces();
      IntStream.range(0, pieces.size())
          .filter(at -> range.holds(pieces.tag(at)))
          .forEach(at -> work.add(pieces.from(at), pieces.to(at), pieces.tag(at)));
    }
    return work;
  }

  /** The records that begin in the month and count, if only in part, in the next. */
  List<Night> nights(YearMonth month) {
    int next = DateRange.of(month).lastDay() + 1;
    if (total(Figure.WORKED, DateRange.ofDays(next, next + DayRows.MARGIN_DAYS)) == 0) {
      return List.of();
    }
    PersonTime time = days.timeAround(next, next).load(person);
    long end = days.workforce().zone().startOf(next);
    List<Night> nights = new ArrayList<>();
    for (int at = 0; at < time.records().size() && time.records().from(at) < end; at++) {
      if (time.records().to(at) > end
          && (time.dayOfRecord(at) >= next
              || plansFrom(next, time.plan(), time.from(at), time.to(at)))) {
        List<Night.Pause> breaks = new ArrayList<>();
        time.worked()
            .uncovered(
                time.from(at),
                time.to(at),
                (from, to) ->
                    breaks.add(
                        new Night.Pause(Instant.ofEpochMilli(from), Instant.ofEpochMilli(to))));
        nights.add(
            new Night(
                Instant.ofEpochMilli(time.records().from(at)),
                Instant.ofEpochMilli(time.records().to(at)),
                breaks));
      }
    }
    return nights;
  }

  private static boolean plansFrom(int day, PlannedTime plan, long from, long to) {
    return IntStream.range(plan.firstEndingAfter(from), plan.size())
        .anyMatch(at -> plan.from(at) < to && plan.day(at) >= day);
  }

  private Optional<DateRange> monthsWithLeave() {
    // Times may lie in the night shift of the day before.
    return days.workforce().leave().of(person).stream()
        .flatMap(entry -> daysOf(entry, 1).within(years).stream())
        .reduce(
            (one, other) ->
                DateRange.ofDays(
                    Math.min(one.firstDay(), other.firstDay()),
                    Math.max(one.lastDay(), other.lastDay())))
        .map(
            all ->
                new DateRange(
                    all.first().withDayOfMonth(1), YearMonth.from(all.last()).atEndOfMonth()));
  }

  private DateRange daysOf(Leave.Entry entry, int daysBefore) {
    Zone zone = days.workforce().zone();
    return DateRange.ofDays(
        Math.max(entry.firstDay(), zone.dayOf(entry.from()) - daysBefore),
        Math.min(entry.lastDay(), zone.dayOf(entry.to() - 1)));
  }
}
