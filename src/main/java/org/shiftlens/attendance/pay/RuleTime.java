package org.shiftlens.attendance.pay;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.pay.rules.RuleDays;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;

/** The time in which a rule holds, over the days of a run. */
final class RuleTime {
  private final PayRule rule;
  private final Workforce workforce;
  private final int firstDay;

  /** The days that it names for everybody, from the first. */
  private final BitSet named = new BitSet();

  private final Spans ofEverybody;
  private final int[] holidays;
  private final boolean always;

  RuleTime(PayRule rule, Workforce workforce, DateRange counted) {
    this.rule = rule;
    this.workforce = workforce;
    this.firstDay = counted.firstDay() - DayRows.MARGIN_DAYS;
    int[] days = IntStream.rangeClosed(firstDay, counted.lastDay() + DayRows.MARGIN_DAYS).toArray();
    IntStream.of(days)
        .filter(day -> rule.days().names(LocalDate.ofEpochDay(day)))
        .forEach(day -> named.set(day - firstDay));
    this.always = !rule.hasWindow() && named.cardinality() == days.length;
    SpanList windows = new SpanList();
    named.stream().forEach(index -> addWindow(firstDay + index, 0, Millis.DAY, windows));
    this.ofEverybody = windows.union();
    boolean onHolidays =
        rule.days().has(RuleDays.Kind.HOLIDAY) || rule.days().has(RuleDays.Kind.HALF_HOLIDAY);
    this.holidays =
        IntStream.of(days)
            .filter(day -> onHolidays && workforce.sheet().schedule().holidays().contains(day))
            .toArray();
  }

  PayRule rule() {
    return rule;
  }

  /** What of some of a person's work lies on the rule's days and in its window. */
  Spans within(Spans some, Work work, int person, Supplier<IntList> seventhDays) {
    if (some.isEmpty() || always) {
      return some;
    }
    IntSet own = new IntOpenHashSet();
    SpanList windows = new SpanList();
    Schedule schedule = workforce.sheet().schedule();
    for (int day : holidays) {
      int group = workforce.plans().groupOn(person, day);
      long start = schedule.holidayStart(group, day);
      if (start != Millis.NONE
          && rule.days()
              .has(
                  schedule.isHalfHoliday(group, day)
                      ? RuleDays.Kind.HALF_HOLIDAY
                      : RuleDays.Kind.HOLIDAY)) {
        own.add(day);
        addWindow(day, start, schedule.holidayEnd(group, day), windows);
      }
    }
    if (rule.days().has(RuleDays.Kind.SEVENTH_DAY)) {
      own.addAll(seventhDays.get());
      seventhDays.get().forEach(day -> addWindow(day, 0, Millis.DAY, windows));
    }
    if (rule.goesByWorkDay()) {
      return work.on(day -> named.get(day - firstDay) || own.contains(day), some);
    }
    Spans found =
        (windows.size() == 0 ? ofEverybody : ofEverybody.union(windows.union())).intersection(some);
    return rule.nextMorning() && !found.isEmpty()
        ? found.intersection(work.afterMidnight())
        : found;
  }

  /** For a day that counts between two times of its clock. */
  private void addWindow(int day, long start, long end, SpanList windows) {
    long shift = rule.nextMorning() ? Millis.DAY : 0;
    long from = Math.max(rule.from() + shift, start);
    long to = end < Millis.DAY ? Math.min(rule.to() + shift, end) : rule.to() + shift;
    Zone zone = workforce.zone();
    if (from < to) {
      windows.add(
          zone.toInstant(day * Millis.DAY + from), zone.toInstant(day * Millis.DAY + to), day);
    }
    if (!rule.hasWindow() && end - start == Millis.DAY) {
      windows.add(Work.untimedFrom(day), Work.untimedFrom(day + 1), day);
    }
  }
}
