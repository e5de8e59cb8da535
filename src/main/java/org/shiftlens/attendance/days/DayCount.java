package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Objects;
import org.shiftlens.attendance.options.BreakStep;
import org.shiftlens.attendance.options.Correction;
import org.shiftlens.attendance.options.Finding;
import org.shiftlens.attendance.options.WorkRules;
import org.shiftlens.attendance.people.Plans;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;

/** Counts one person after another. */
final class DayCount {
  private final DayRows.Count request;
  private final Workforce workforce;
  private final DateRange period;
  private final DateRange window;
  private final List<BreakStep> deducted;
  private final long grace;
  private final Ledger ledger;
  private final PersonTime time;
  private final PlanCount planCount;
  private final SpecialHours special;
  private final Shifts shifts;
  private final Shifts plannedShifts;
  private final RuleCheck ruleCheck;
  private final boolean needsShifts;
  private final boolean plansBreaks;
  private int person;

  DayCount(DayRows.Count request) {
    this.request = request;
    workforce = request.workforce();
    period = request.period();
    deducted = request.deducted();
    WorkRules rules = request.rules();
    int margin = rules.checksAnything() ? RuleCheck.daysBefore(rules) : DayRows.MARGIN_DAYS;
    window =
        DateRange.ofDays(
            period.firstDay() - margin,
            period.lastDay() + Math.min(margin, RuleCheck.daysBefore(WorkRules.NONE)));
    grace = request.counting().grace().toMillis();
    ledger = new Ledger(window);
    time = new PersonTime(workforce, request.counting(), window);
    planCount = new PlanCount(ledger, time, grace);
    special = new SpecialHours(workforce.sheet().schedule(), request.counting());
    shifts = new Shifts(rules.shortestBreak().toMillis());
    plannedShifts = new Shifts(rules.shortestBreak().toMillis());
    ruleCheck = new RuleCheck(rules, shifts, ledger, workforce.zone(), period);
    needsShifts = rules.checksAnything() || !deducted.isEmpty();
    plansBreaks = !deducted.isEmpty() || workforce.plans().hasBreaks();
  }

  PersonDays count(int person, List<Correction> excuses) {
    this.person = person;
    ledger.clear();
    time.load(person);
    planCount.run();
    countRecords();
    for (int i = 0; i < time.looseEnds().size(); i++) {
      ledger.find(Finding.INCOMPLETE, time.dayOfLooseEnd(i));
    }
    workforce.doubtfulDays(person).forEach(day -> ledger.find(Finding.INCOMPLETE, day));
    if (plansBreaks) {
      countPlannedBreaks();
    }
    for (int shift = 0; shift < shifts.size(); shift++) {
      ledger.add(Figure.BREAK, shifts.day(shift), shifts.shortfall(shift, deducted));
    }
    for (int day = window.firstDay(), last = window.lastDay(); day <= last; day++) {
      close(day);
    }
    if (request.rules().checksAnything()) {
      ruleCheck.run(shift -> shifts.shortfall(shift, deducted));
    }
    for (Correction excuse : excuses) {
      int day = (int) excuse.time().toLocalDate().toEpochDay();
      long found = ledger.get(Fact.FINDINGS, day) & Objects.requireNonNull(excuse.finding()).bit();
      ledger.set(Fact.EXCUSED, day, ledger.get(Fact.EXCUSED, day) | found);
    }
    return ledger.keep(listedDays(), period);
  }

  /** The last person's work on the days next to the period. */
  long workedNextToPeriod() {
    return ledger.get(Figure.WORKED, period.firstDay() - 1)
        + ledger.get(Figure.WORKED, period.lastDay() + 1);
  }

  private void countRecords() {
    SpanList records = time.records();
    shifts.clear();
    long counted = Long.MIN_VALUE;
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
      long from = Math.max(counted, time.from(i));
      long to = time.to(i);
      if (from < to) {
        counted = to;
        countWork(from, to, day);
        long statedBreak = Math.min(to - from, workforce.worked().breakOf(records.tag(i)));
        ledger.add(Figure.BREAK, day, statedBreak);
        if (needsShifts) {
          shifts.add(from, to, day, statedBreak);
        }
      }
    }
  }

  private void countWork(long from, long to, int recordDay) {
    PlannedTime plan = time.plan();
    long open = from;
    for (int i = plan.firstEndingAfter(from); i < plan.size() && plan.from(i) < to; i++) {
      long start = Math.max(open, plan.from(i));
      long end = Math.min(to, plan.to(i));
      if (start < end) {
        book(Figure.OUTSIDE, open, start, recordDay);
        book(Figure.WITHIN, start, end, plan.day(i));
        open = end;
      }
    }
    book(Figure.OUTSIDE, open, to, recordDay);
  }

  private void book(Figure figure, long from, long to, int day) {
    if (from < to && ledger.holds(day)) {
      ledger.add(figure, day, to - from);
      special.book(from, to, day, workforce.plans().groupOn(person, day), ledger);
    }
  }

  private void countPlannedBreaks() {
    PlannedTime plan = time.plan();
    plannedShifts.clear();
    for (int i = 0; i < plan.size(); i++) {
      long length = plan.to(i) - plan.ownFrom(i);
      if (length > 0) {
        long stated = Math.min(length, statedBreak(plan, i));
        ledger.add(Figure.PLANNED_BREAK, plan.day(i), stated);
        plannedShifts.add(plan.ownFrom(i), plan.to(i), dayOfShift(plan, i), stated);
      }
    }
    for (int shift = 0; shift < plannedShifts.size(); shift++) {
      ledger.add(
          Figure.PLANNED_BREAK, plannedShifts.day(shift), plannedShifts.shortfall(shift, deducted));
    }
  }

  /** A night that is cut at midnight belongs to its longer part's day, as its record does. */
  private int dayOfShift(PlannedTime plan, int index) {
    boolean cut =
        index + 1 < plan.size()
            && plan.row(index + 1) == plan.row(index)
            && plan.from(index + 1) == plan.to(index);
    return cut ? time.dayOf(plan.from(index), plan.to(index + 1)) : plan.day(index);
  }

  /** A row that gives a day two occurrences has its break once. */
  private long statedBreak(PlannedTime plan, int index) {
    long length = plan.to(index) - plan.ownFrom(index);
    long ofRow = 0;
    for (int i = index; i > 0 && plan.day(i - 1) == plan.day(index); i--) {
      ofRow += plan.row(i - 1) == plan.row(index) ? plan.to(i - 1) - plan.ownFrom(i - 1) : 0;
    }
    Plans plans = workforce.plans();
    return plans.breakOf(plan.row(index), ofRow + length) - plans.breakOf(plan.row(index), ofRow);
  }

  /** Takes the breaks off, and names what the figures show. */
  private void close(int day) {
    long present = ledger.get(Figure.WITHIN, day) + ledger.get(Figure.OUTSIDE, day);
    long worked = present - capped(Figure.BREAK, day, present);
    ledger.add(Figure.WORKED, day, worked);
    ledger.add(
        Figure.PLANNED, day, -capped(Figure.PLANNED_BREAK, day, ledger.get(Figure.PLANNED, day)));
    long planned = ledger.get(Figure.PLANNED, day);
    if (ledger.get(Figure.LEAVE, day) > planned) {
      ledger.lowerLeave(day, ledger.get(Figure.LEAVE, day) - planned);
    }
    long missing = capped(Figure.MISSING, day, planned - ledger.get(Figure.LEAVE, day));
    ledger.add(Figure.BALANCE, day, worked + ledger.get(Figure.LEAVE, day) - planned);
    long gap = ledger.get(Fact.GAP, day) - ledger.get(Figure.PLANNED_BREAK, day);
    ledger.set(Fact.GAP, day, gap > grace ? gap : 0);
    if (present == 0 && missing > 0 && !ledger.has(Finding.INCOMPLETE, day)) {
      ledger.find(Finding.ABSENT, day);
    } else if (present > 0 && ledger.get(Figure.WITHIN, day) == 0) {
      ledger.find(Finding.UNSCHEDULED, day);
    }
  }

  private long capped(Figure figure, int day, long most) {
    ledger.add(figure, day, Math.min(0, most - ledger.get(figure, day)));
    return ledger.get(figure, day);
  }

  private IntList listedDays() {
    IntList days = new IntArrayList(period.dayCount());
    for (int day = period.firstDay(), last = period.lastDay(); day <= last; day++) {
      long planned = ledger.get(Figure.PLANNED, day) + ledger.get(Figure.PLANNED_BREAK, day);
      if (planned > 0
          || ledger.get(Figure.OUTSIDE, day) > 0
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
