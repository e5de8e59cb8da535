package org.shiftlens.attendance.days;

import java.time.DayOfWeek;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/** Finds the working-time rules that one person's shifts break. */
final class RuleCheck {
  private static final int WEEK = 7;
  private static final long EVER = Long.MAX_VALUE / 4;

  private final WorkRules rules;
  private final List<BreakStep> deducted;
  private final Supplier<SpanList> work;
  private final Shifts shifts;
  private final Ledger ledger;
  private final Zone zone;
  private final DateRange period;
  private final DayOfWeek weekStart;

  /** {@code work} gives the shifts' time without the breaks that were taken. */
  RuleCheck(DayRows.Count request, Shifts shifts, Supplier<SpanList> work, Ledger ledger) {
    this.rules = request.rules();
    this.deducted = request.deducted();
    this.work = work;
    this.shifts = shifts;
    this.ledger = ledger;
    this.zone = request.workforce().zone();
    this.period = request.period();
    this.weekStart = request.weekStart();
  }

  /** How many days before the period the rules look at. */
  static int daysBefore(WorkRules rules) {
    return WEEK * (rules.averageWeek().isZero() ? 2 : rules.averageOver() + 1);
  }

  /** Checks once the ledger has its figures. */
  void run() {
    for (int shift = 0; shift < shifts.size(); shift++) {
      int day = shifts.day(shift);
      long net = shifts.length(shift) - shifts.shortfall(shift, deducted);
      if (exceeds(net, rules.longestDay())) {
        ledger.find(Finding.LONG_DAY, day, net);
      }
      // A deducted break is not one that was taken, but the time is not work either.
      for (BreakStep step : rules.breaks()) {
        if (net > step.after().toMillis() && shifts.breaks(shift) < step.length().toMillis()) {
          ledger.find(Finding.SHORT_BREAK, day, shifts.breaks(shift));
          break;
        }
      }
      long rest = shifts.start(shift) - endBefore(shift);
      if (rest < rules.dailyRest().toMillis()) {
        ledger.find(Finding.SHORT_DAILY_REST, day, rest);
      }
    }
    if (!rules.longestStretch().isZero()) {
      checkStretches();
    }
    int shift = 0;
    for (int firstDay = Weekdays.startOfWeek(period.firstDay(), weekStart);
        firstDay <= period.lastDay();
        firstDay += WEEK) {
      while (shift < shifts.size() && shifts.start(shift) < zone.startOf(firstDay)) {
        shift++;
      }
      checkWeek(firstDay, shift);
    }
  }

  /** A pause that is too short for a break is no work, and does not end a stretch either. */
  private void checkStretches() {
    SpanList pieces = work.get();
    long shortest = Math.max(1, rules.shortestBreak().toMillis());
    for (int shift = 0, i = 0; shift < shifts.size(); shift++) {
      long longest = 0;
      for (long stretch = 0; i < pieces.size() && pieces.from(i) < shifts.end(shift); i++) {
        boolean rested = i > 0 && pieces.from(i) - pieces.to(i - 1) >= shortest;
        stretch = (rested ? 0 : stretch) + pieces.to(i) - pieces.from(i);
        longest = Math.max(longest, stretch);
      }
      // A shift without any break has one fault, not two.
      boolean told =
          shifts.breaks(shift) == 0 && ledger.has(Finding.SHORT_BREAK, shifts.day(shift));
      if (!told && exceeds(longest, rules.longestStretch())) {
        ledger.find(Finding.LONG_STRETCH, shifts.day(shift), longest);
      }
    }
  }

  private void checkWeek(int firstDay, int firstShift) {
    long week = 0;
    int lastWorked = Integer.MIN_VALUE;
    int exceeded = Integer.MIN_VALUE;
    for (int day = firstDay; day < firstDay + WEEK; day++) {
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
      checkAverage(firstDay, lastWorked);
    }
    long rest = rules.weeklyRest().isZero() ? EVER : longestRest(firstDay, firstShift);
    if (rest < rules.weeklyRest().toMillis()) {
      ledger.find(Finding.SHORT_WEEKLY_REST, lastWorked, rest);
    }
  }

  /**
   * Leave counts with work, so that a vacation does not make room for longer weeks. Time off in
   * lieu does make room: that is what it is for.
   */
  private void checkAverage(int firstDay, int flagged) {
    long sum = 0;
    for (int day = firstDay + WEEK - WEEK * rules.averageOver(); day < firstDay + WEEK; day++) {
      sum +=
          ledger.get(Figure.WORKED, day)
              + ledger.get(Figure.LEAVE, day)
              - ledger.get(Figure.FROM_ACCOUNT, day);
    }
    if (sum > rules.averageWeek().toMillis() * rules.averageOver()) {
      ledger.find(Finding.LONG_AVERAGE, flagged, sum / rules.averageOver());
    }
  }

  /** A rest counts in full if half of the required hours lie in the week; else just that part. */
  private long longestRest(int firstDay, int firstShift) {
    long weekFrom = zone.startOf(firstDay);
    long weekTo = zone.startOf(firstDay + WEEK);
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
