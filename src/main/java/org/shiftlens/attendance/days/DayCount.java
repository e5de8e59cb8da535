package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;

/** Counts one person after another. */
final class DayCount {
  private final DayRows.Count request;
  private final Workforce workforce;
  private final DateRange period;
  private final DateRange window;

  private final Ledger ledger;
  private final PersonTime time;
  private final PlanCount planCount;
  private final SpecialHours special;

  private final RuleCheck ruleCheck;

  private final boolean plansBreaks;
  private final boolean limitsWork;
  private final boolean hasHolidays;
  private int person;

  DayCount(DayRows.Count request) {
    this.request = request;
    workforce = request.workforce();
    period = request.period();

    WorkRules rules = request.rules();
    int margin = rules.checksAnything() ? RuleCheck.daysBefore(rules) : DayRows.MARGIN_DAYS;
    window =
        DateRange.ofDays(
            period.firstDay() - margin,
            period.lastDay() + Math.min(margin, RuleCheck.daysBefore(WorkRules.NONE)));
    ledger = new Ledger(window);
    time = new PersonTime(request, window);
    planCount = new PlanCount(request, ledger, time);
    special = new SpecialHours(workforce.sheet().schedule(), request.counting());
    ruleCheck = new RuleCheck(request, time.work().shifts(), time.work()::beforeDeduction, ledger);
    plansBreaks = !request.deducted().isEmpty() || workforce.plans().hasBreaks();
    hasHolidays = workforce.sheet().schedule().holidays() != Holidays.NONE;
    limitsWork = request.counting().limitsWork();
  }

  PersonDays count(int person, List<Correction> excuses) {
    this.person = person;
    ledger.clear();
    time.load(person);
    noteRecords();
    countWork();
    for (int i = 0; i < time.looseEnds().size(); i++) {
      ledger.find(Finding.INCOMPLETE, time.dayOfLooseEnd(i));
    }
    workforce.doubtfulDays(person).forEach(day -> ledger.find(Finding.INCOMPLETE, day));
    if (plansBreaks) {
      time.plannedShifts().bookBreaks(time.plan(), ledger);
    }
    Map<Integer, Long> hoursAlone = workforce.worked().hoursOf(person);
    hoursAlone.forEach(this::bookHours);
    planCount.run(person, hoursAlone);
    hoursAlone.keySet().stream()
        .filter(day -> ledger.get(Figure.PLANNED, day) == 0 && !time.isUntimed(day))
        .forEach(day -> ledger.find(Finding.UNSCHEDULED, day));
    if (request.rules().checksAnything()) {
      ruleCheck.run();
    }
    for (Correction excuse : excuses) {
      int day = (int) excuse.time().toLocalDate().toEpochDay();
      long found = ledger.get(Fact.FINDINGS, day) & Objects.requireNonNull(excuse.finding()).bit();
      ledger.set(Fact.EXCUSED, day, ledger.get(Fact.EXCUSED, day) | found);
    }
    return ledger.keep(listedDays(), period);
  }

  private void noteRecords() {
    SpanList records = time.records();
    long clocked = Long.MIN_VALUE;
    for (int i = 0; i < records.size(); i++) {
      int day = time.dayOfRecord(i);
      if (records.from(i) < clocked) {
        ledger.find(Finding.OVERLAPPING, day, Math.min(clocked, records.to(i)) - records.from(i));
      }
      if (ledger.get(Fact.FIRST_IN, day) == 0) {
        ledger.set(Fact.FIRST_IN, day, clock(records.from(i)));
      }
      if (records.to(i) > clocked || ledger.get(Fact.LAST_OUT, day) == 0) {
        ledger.set(Fact.LAST_OUT, day, clock(records.to(i)));
      }
      clocked = Math.max(clocked, records.to(i));
    }
  }

  private void countWork() {
    time.cutAtPlan(
        (from, to, day) -> book(Figure.WITHIN, from, to, day),
        (from, to, day) -> book(Figure.OUTSIDE, from, to, day));
    bookBreaks(time.work().statedBreaks());
    bookBreaks(time.work().deductedBreaks());
    for (int day = window.firstDay(), last = window.lastDay(); day <= last; day++) {
      long worked = ledger.get(Figure.WITHIN, day) + ledger.get(Figure.OUTSIDE, day);
      ledger.add(Figure.WORKED, day, worked);
      ledger.add(Figure.BALANCE, day, worked - ledger.get(Figure.NOT_COUNTED, day));
      if (worked > 0 && ledger.get(Figure.WITHIN, day) == 0) {
        ledger.find(Finding.UNSCHEDULED, day);
      }
    }
  }

  /** Work at no stated time lies outside the plan until the day's missing time is known. */
  private void bookHours(int day, long length) {
    List.of(Figure.OUTSIDE, Figure.WORKED, Figure.BALANCE)
        .forEach(figure -> ledger.add(figure, day, length));
    Schedule schedule = workforce.sheet().schedule();
    int group = workforce.plans().groupOn(person, day);
    ledger.add(Figure.SUNDAY, day, Millis.weekday(day) == DayOfWeek.SUNDAY.ordinal() ? length : 0);
    ledger.add(
        Figure.HOLIDAY,
        day,
        schedule.holidayStart(group, day) == 0 && !schedule.isHalfHoliday(group, day) ? length : 0);
    long longest = request.rules().longestDay().toMillis();
    if (longest > 0 && ledger.get(Figure.WORKED, day) > longest) {
      ledger.find(Finding.LONG_DAY, day, ledger.get(Figure.WORKED, day));
    }
  }

  private void bookBreaks(SpanList breaks) {
    for (int i = 0; i < breaks.size(); i++) {
      ledger.add(Figure.BREAK, breaks.tag(i), breaks.to(i) - breaks.from(i));
    }
  }

  private void book(Figure figure, long from, long to, int day) {
    if (from < to && ledger.holds(day)) {
      ledger.add(figure, day, to - from);
      special.book(
          from, to, day, hasHolidays ? workforce.plans().groupOn(person, day) : -1, ledger);
      if (limitsWork && figure == Figure.OUTSIDE) {
        ledger.add(Figure.NOT_COUNTED, day, time.plannedShifts().notCounted(from, to, day));
      }
    }
  }

  private IntList listedDays() {
    IntList days = new IntArrayList(period.dayCount());
    for (int day = period.firstDay(), last = period.lastDay(); day <= last; day++) {
      long planned = ledger.get(Figure.PLANNED, day) + ledger.get(Figure.PLANNED_BREAK, day);
      if (planned > 0
          || ledger.get(Figure.OUTSIDE, day) + ledger.get(Figure.BREAK, day) > 0
          || ledger.get(Fact.FINDINGS, day) != 0) {
        ledger.set(Fact.DAY, day, day);
        ledger.set(Fact.GROUP, day, workforce.plans().groupOn(person, day) + 1L);
        days.add(day);
      }
    }
    return days;
  }

  private long clock(long instant) {
    return Millis.timeOfDay(workforce.zone().toWall(instant)) + 1;
  }
}
