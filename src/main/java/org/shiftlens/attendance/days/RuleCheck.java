package org.shiftlens.attendance.days;

import java.time.Duration;
import java.util.function.IntToLongFunction;
import org.shiftlens.attendance.options.BreakStep;
import org.shiftlens.attendance.options.Finding;
import org.shiftlens.attendance.options.WorkRules;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Finds the working-time rules that one person's shifts break. */
final class RuleCheck {
  private static final int WEEK = 7;
  private static final long EVER = Long.MAX_VALUE / 4;

  private final WorkRules rules;
  private final Shifts shifts;
  private final Ledger ledger;
  private final Zone zone;
  private final DateRange period;

  RuleCheck(WorkRules rules, Shifts shifts, Ledger ledger, Zone zone, DateRange period) {
    this.rules = rules;
    this.shifts = shifts;
    this.ledger = ledger;
    this.zone = zone;
    this.period = period;
  }

  /** How many days before the period the rules look at. */
  static int daysBefore(WorkRules rules) {
    return WEEK * (rules.averageWeek().isZero() ? 2 : rules.averageOver() + 1);
  }

  /** Checks once the ledger has its figures; {@code deducted} is each shift's deducted break. */
  void run(IntToLongFunction deducted) {
    for (int shift = 0; shift < shifts.size(); shift++) {
      int day = shifts.day(shift);
      long work = shifts.length(shift) - deducted.applyAsLong(shift);
      if (exceeds(work, rules.longestDay())) {
        ledger.find(Finding.LONG_DAY, day, work);
      }
      // A deducted break is not one that was taken, but the time is not work either.
      for (BreakStep step : rules.breaks()) {
        if (work > step.after().toMillis() && shifts.breaks(shift) < step.length().toMillis()) {
          ledger.find(Finding.SHORT_BREAK, day, shifts.breaks(shift));
          break;
        }
      }
      long rest = shifts.start(shift) - endBefore(shift);
      if (rest < rules.dailyRest().toMillis()) {
        ledger.find(Finding.SHORT_DAILY_REST, day, rest);
      }
    }
    int shift = 0;
    for (int monday = period.firstDay() - Millis.weekday(period.firstDay());
        monday <= period.lastDay();
        monday += WEEK) {
      while (shift < shifts.size() && shifts.start(shift) < zone.startOf(monday)) {
        shift++;
      }
      checkWeek(monday, shift);
    }
  }

  private void checkWeek(int monday, int firstShift) {
    long week = 0;
    int lastWorked = Integer.MIN_VALUE;
    int exceeded = Integer.MIN_VALUE;
    for (int day = monday; day < monday + WEEK; day++) {
      week += ledger.get(Figure.WORKED, day);
      lastWorked = ledger.get(Figure.WORKED, day) > 0 ? day : lastWorked;
      exceeded =
          exceeded == Integer.MIN_VALUE && exceeds(week, rules.longestWeek()) ? day : exceeded;
    }
    if (week == 0) {
      return;
    }
    if (exceeded != Integer.MIN_VALUE) {
      ledger.find(Finding.LONG_WEEK, exceeded, week);
    }
    if (!rules.averageWeek().isZero()) {
      checkAverage(monday, lastWorked);
    }
    long rest = rules.weeklyRest().isZero() ? EVER : longestRest(monday, firstShift);
    if (rest < rules.weeklyRest().toMillis()) {
      ledger.find(Finding.SHORT_WEEKLY_REST, lastWorked, rest);
    }
  }

  /** Leave counts with work, so that a vacation does not make room for longer weeks. */
  private void checkAverage(int monday, int flagged) {
    long sum = 0;
    for (int day = monday + WEEK - WEEK * rules.averageOver(); day < monday + WEEK; day++) {
      sum += ledger.get(Figure.WORKED, day) + ledger.get(Figure.LEAVE, day);
    }
    if (sum > rules.averageWeek().toMillis() * rules.averageOver()) {
      ledger.find(Finding.LONG_AVERAGE, flagged, sum / rules.averageOver());
    }
  }

  /** A rest counts in full if half of the required hours lie in the week; else just that part. */
  private long longestRest(int monday, int firstShift) {
    long weekFrom = zone.startOf(monday);
    long weekTo = zone.startOf(monday + WEEK);
    long longest = 0;
    for (int shift = firstShift; shift <= shifts.size() && endBefore(shift) < weekTo; shift++) {
      long from = endBefore(shift);
      long to = shift < shifts.size() ? shifts.start(shift) : EVER;
      long inWeek = Math.min(to, weekTo) - Math.max(from, weekFrom);
      longest = Math.max(longest, 2 * inWeek >= rules.weeklyRest().toMillis() ? to - from : inWeek);
    }
    return longest;
  }

  private long endBefore(int shift) {
    return shift == 0 ? -EVER : shifts.end(shift - 1);
  }

  private static boolean exceeds(long millis, Duration limit) {
    return !limit.isZero() && millis > limit.toMillis();
  }
}
