package org.shiftlens.export.timesheet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.totals.DayList;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/**
 * What one person's timesheet says of one month.
 *
 * @param department empty if they have none
 * @param range the days of the month that lie in the period
 */
record MonthSheet(
    String name,
    String department,
    DateRange range,
    List<Day> days,
    AccountMonth account,
    List<PayLine> pay) {
  /**
   * A line of it.
   *
   * @param times each pair or lone punch
   * @param free whether nothing was planned
   */
  record Day(
      LocalDate date,
      List<String> times,
      ToLongFunction<Figure> figures,
      List<String> remarks,
      List<String> corrections,
      boolean free,
      boolean incomplete) {}

  /** Marks a time that was supplied, and what is said of a correction. */
  static final String CORRECTED = "*";

  static MonthSheet of(Listings listings, int person, AccountMonth account) {
    DayRows days = listings.days();
    DateRange range = DateRange.of(account.month()).within(days.period()).orElseThrow();
    PersonTime time = days.timeAround(range.firstDay(), range.lastDay()).load(person);
    Departments departments = listings.departments();
    return new MonthSheet(
        days.people().name(person),
        departments.name(departments.of(person)),
        range,
        IntStream.rangeClosed(range.firstDay(), range.lastDay())
            .mapToObj(day -> dayOf(listings, time, person, day))
            .toList(),
        account,
        listings.accounts().pay().of(person, account.month()));
  }

  long total(Figure figure) {
    return days.stream().mapToLong(day -> day.figures().applyAsLong(figure)).sum();
  }

  private static Day dayOf(Listings listings, PersonTime time, int person, int day) {
    DayRows days = listings.days();
    int row = days.rowOf(person, day);
    List<Correction> corrections = listings.corrections().on(row);
    return new Day(
        LocalDate.ofEpochDay(day),
        timesOf(time, day, days.workforce().zone(), corrections),
        figure -> row < 0 ? 0 : days.get(figure, row),
        Stream.of(
                holidayOf(days.workforce(), person, day),
                row < 0 ? "" : DayList.leaveTypes(days, row),
                row < 0 ? "" : DayList.findings(days, row))
            .filter(remark -> !remark.isEmpty())
            .toList(),
        corrections.stream().map(correction -> CORRECTED + " " + correction.describe()).toList(),
        row < 0 || days.get(Figure.PLANNED, row) == 0,
        row >= 0 && Finding.INCOMPLETE.isIn(days.counted(row)));
  }

  private static String holidayOf(Workforce workforce, int person, int day) {
    Schedule schedule = workforce.sheet().schedule();
    if (!schedule.holidays().contains(day)
        || schedule.holidayStart(workforce.plans().groupOn(person, day), day) == Millis.NONE) {
      return "";
    }
    String name = schedule.holidays().nameOf(day);
    return name.isEmpty() ? Figure.HOLIDAY.label() : name;
  }

  /** As they were clocked, in order. Midnight stands for a bad record that has no time. */
  private static List<String> timesOf(
      PersonTime time, int day, Zone zone, List<Correction> corrections) {
    LongFunction<String> clock = instant -> clock(zone.toWall(instant), day, corrections);
    List<Map.Entry<Long, String>> times = new ArrayList<>();
    SpanList records = time.records();
    for (int i = 0; i < records.size(); i++) {
      if (time.dayOfRecord(i) == day) {
        times.add(
            Map.entry(
                records.from(i), clock.apply(records.from(i)) + "–" + clock.apply(records.to(i))));
      }
    }
    for (int i = 0; i < time.looseEnds().size(); i++) {
      long instant = time.looseEnds().from(i);
      if (time.dayOfLooseEnd(i) == day) {
        times.add(
            Map.entry(instant, instant == zone.startOf(day) ? "?" : clock.apply(instant) + "?"));
      }
    }
    return times.stream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getValue).toList();
  }

  private static String clock(long wall, int day, List<Correction> corrections) {
    int later = Millis.dayOf(wall) - day;
    boolean supplied =
        corrections.stream()
            .filter(
                each ->
                    each.kind() != Correction.Kind.EXCUSE && each.kind() != Correction.Kind.STRIKE)
            .flatMap(each -> Stream.concat(Stream.of(each.time()), Stream.ofNullable(each.until())))
            .anyMatch(time -> Millis.wallOf(time) == wall);
    return DisplayText.time(Millis.timeOfDay(wall))
        + (supplied ? CORRECTED : "")
        + (later == 0 ? "" : (later > 0 ? "(+" : "(−") + Math.abs(later) + ")");
  }
}
