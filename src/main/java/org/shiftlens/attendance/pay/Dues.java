package org.shiftlens.attendance.pay;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.closed.WorkDay;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PlannedDay;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;

/** What people owe on the days of whole weeks, which may reach past the period. */
final class Dues {
  private static final int WEEK = 7;

  private final DayRows days;
  private final Workforce workforce;
  private final DateRange core;
  private final Schedule withoutHolidays;
  private final int firstRecorded;

  /**
   * Nothing is owed on a day before both the period and {@code firstRecorded}, of which nothing is
   * known.
   */
  Dues(DayRows days, int firstRecorded) {
    this.days = days;
    this.workforce = days.workforce();
    this.core = days.corePeriod();
    this.withoutHolidays = workforce.sheet().schedule().withoutHolidays();
    this.firstRecorded = firstRecorded;
  }

  /** The plan less leave on each of the days. A closed month's day is as it was stored. */
  long[] due(int person, DateRange range, List<WorkDay> stored) {
    int first = range.firstDay();
    long[] due = new long[range.dayCount()];
    Stream.of(
            DateRange.ofDays(Math.max(first, firstRecorded), core.firstDay() - 1),
            DateRange.ofDays(core.lastDay() + 1, range.lastDay()))
        .filter(beyond -> beyond.dayCount() > 0)
        .flatMap(beyond -> PlannedDay.of(days, person, beyond).stream())
        .forEach(planned -> due[planned.day() - first] = planned.due());
    for (int row = days.firstRow(person); row < days.firstRow(person + 1); row++) {
      due[days.day(row) - first] = days.get(Figure.PLANNED, row) - days.get(Figure.LEAVE, row);
    }
    stored.stream()
        .filter(day -> range.holds(new DateRange(day.date(), day.date())))
        .forEach(day -> due[(int) day.date().toEpochDay() - first] = day.due().toMillis());
    return due;
  }

  /**
   * The weekly hours of the staff table, or else what the week plans but for holidays; {@link
   * Millis#NONE} for somebody with neither.
   */
  long contract(int person, int firstDay) {
    OptionalDouble stated =
        IntStream.range(firstDay, firstDay + WEEK)
            .mapToLong(day -> workforce.plans().weeklyHours(person, day))
            .filter(hours -> hours != Millis.NONE)
            .average();
    if (stated.isPresent()) {
      return Math.round(stated.getAsDouble() / Millis.MINUTE) * Millis.MINUTE;
    }
    Occurrences cursor = new Occurrences(withoutHolidays);
    long planned =
        IntStream.range(firstDay, firstDay + WEEK)
            .mapToLong(day -> planned(person, day, cursor))
            .sum();
    return planned == 0 ? Millis.NONE : planned;
  }

  /** The holidays of the period. */
  int[] holidays() {
    return IntStream.rangeClosed(core.firstDay(), core.lastDay())
        .filter(workforce.sheet().schedule().holidays()::contains)
        .toArray();
  }

  /** What a holiday takes off the person's plan. It is not paid within unpaid leave. */
  long freedBy(int holiday, int person) {
    Leave leave = workforce.leave();
    long noon = workforce.zone().toInstant(holiday * Millis.DAY + Millis.DAY / 2);
    for (Leave.Entry entry : leave.of(person)) {
      if (entry.credit() == null
          && holiday >= entry.firstDay()
          && holiday <= entry.lastDay()
          && noon >= entry.from()
          && noon < entry.to()) {
        Leave.Type type = leave.typeOf(entry);
        if (type.earns() && type.kind() == TimeKind.UNPAID) {
          return 0;
        }
      }
    }
    return Math.max(
        0,
        planned(person, holiday, new Occurrences(withoutHolidays))
            - planned(person, holiday, new Occurrences(workforce.sheet().schedule())));
  }

  private long planned(int person, int day, Occurrences cursor) {
    return workforce.plans().netHours(person, day, cursor, days.deducted());
  }
}
