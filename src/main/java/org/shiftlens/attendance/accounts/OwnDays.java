package org.shiftlens.attendance.accounts;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PlannedDay;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;

/**
 * One person's days as accounts need them: those that were counted, and leave beyond the period.
 */
final class OwnDays {
  private final DayRows days;
  private final int person;
  private final DateRange years;

  /** Of the whole months in which the person has vacation or sickness. */
  private final List<PlannedDay> planned;

  /** Leave is looked for from the start of one month's year to the end of another's. */
  OwnDays(DayRows days, int person, YearMonth first, YearMonth last) {
    this.days = days;
    this.person = person;
    this.years =
        new DateRange(LocalDate.of(first.getYear(), 1, 1), LocalDate.of(last.getYear(), 12, 31));
    this.planned =
        monthsWithLeave().map(range -> PlannedDay.of(days, person, range)).orElse(List.of());
  }

  static DateRange whole(YearMonth month) {
    return new DateRange(month.atDay(1), month.atEndOfMonth());
  }

  /** The person's counted days within a range. */
  static IntStream rows(DayRows days, int person, DateRange range) {
    return IntStream.range(
        days.firstRowFrom(person, range.firstDay()),
        days.firstRowFrom(person, range.lastDay() + 1));
  }

  boolean hasAny(YearMonth month) {
    return rows(days, person, whole(month)).findAny().isPresent();
  }

  long total(Figure figure, YearMonth month) {
    return rows(days, person, whole(month)).mapToLong(row -> days.get(figure, row)).sum();
  }

  double vacation(DateRange range) {
    return Days.sum(within(range).mapToDouble(PlannedDay::vacation));
  }

  Sickness sickness(DateRange range) {
    return within(range)
        .map(Sickness::of)
        .reduce(Sickness::then)
        .orElseGet(
            () ->
                rows(days, person, range).anyMatch(row -> days.get(Figure.PLANNED, row) > 0)
                    ? Sickness.WELL
                    : Sickness.UNPLANNED);
  }

  private Stream<PlannedDay> within(DateRange range) {
    int first =
        Bisection.first(0, planned.size(), index -> planned.get(index).day() >= range.firstDay());
    int last = range.lastDay();
    return planned.subList(first, planned.size()).stream().takeWhile(day -> day.day() <= last);
  }

  private Optional<DateRange> monthsWithLeave() {
    Leave leave = days.workforce().leave();
    Zone zone = days.workforce().zone();
    int first = Integer.MAX_VALUE;
    int last = Integer.MIN_VALUE;
    for (Leave.Entry entry : leave.of(person)) {
      // Times may lie in the night shift of the day before.
      int from =
          Math.max(years.firstDay(), Math.max(entry.firstDay(), zone.dayOf(entry.from()) - 1));
      int to = Math.min(years.lastDay(), Math.min(entry.lastDay(), zone.dayOf(entry.to())));
      if (from <= to) {
        first = Math.min(first, from);
        last = Math.max(last, to);
      }
    }
    return first > last
        ? Optional.empty()
        : Optional.of(
            new DateRange(
                LocalDate.ofEpochDay(first).withDayOfMonth(1),
                YearMonth.from(LocalDate.ofEpochDay(last)).atEndOfMonth()));
  }
}
