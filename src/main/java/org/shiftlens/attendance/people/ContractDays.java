package org.shiftlens.attendance.people;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.FlexRows;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;

/**
 * Plans the days of people who have a contract. The contract says how many hours are due and on
 * which days; their schedule, if they have one, says at which times.
 */
final class ContractDays {
  private static final int MONDAY_TO_FRIDAY = 5;

  /** A schedule this near to the weekly hours differs only by rounding. */
  private static final long SAME_HOURS = 5 * Millis.MINUTE;

  /**
   * Times still bind if they are no longer than the day's hours, a break of at least this, and
   * this.
   */
  private static final long LEEWAY = 30 * Millis.MINUTE;

  private final Schedule schedule;
  private final Plans plans;
  private final List<BreakStep> deducted;
  private final Map<Case, Week> weeks = new ConcurrentHashMap<>();

  private record Case(Contract contract, int group, int era) {}

  /**
   * How a contract and a schedule go together.
   *
   * @param days a bit for each day that has hours, from Monday
   * @param scheduled the hours that the schedule plans on those days in an average week; 0 if it
   *     lacks one of them, so that all get the same
   * @param before for each day of the rotation, what the schedule plans on the working days before
   *     it
   */
  private record Week(int days, boolean anyDays, long hours, long scheduled, long[] before) {
    /** A day's share of the hours, in whole minutes that add up to them. */
    long shareOf(int place, long planned) {
      return scaled(before[place] + planned) - scaled(before[place]);
    }

    private long scaled(long planned) {
      return Math.round((double) planned * hours / scheduled / Millis.MINUTE) * Millis.MINUTE;
    }

    boolean keepsHours() {
      return scheduled > 0 && Math.abs(hours - scheduled) <= SAME_HOURS;
    }
  }

  ContractDays(Schedule schedule, Plans plans, List<BreakStep> deducted) {
    this.schedule = schedule;
    this.plans = plans;
    this.deducted = deducted;
  }

  /** Whether the weekly hours take the place of other hours that the schedule plans. */
  boolean changesSchedule(Contract contract, int group, int day) {
    return contract.hasHours()
        && group >= 0
        && !weekOf(contract, group, day).keepsHours()
        && weekOf(Contract.NONE, group, day).scheduled() > 0;
  }

  /** The group is -1 for somebody without a schedule. */
  void addDay(Contract contract, int group, int day, Occurrences cursor, PlannedTime plan) {
    Week week = weekOf(contract, group, day);
    boolean works = has(week.days(), Millis.weekday(day));
    boolean scheduled = works && group >= 0 && cursor.ofDay(group, day).size() > 0;
    if (scheduled && week.keepsHours() && !week.anyDays()) {
      plan.addAll(cursor);
    } else if (scheduled && week.hours() != Millis.NONE) {
      addFrames(week, group, day, cursor, plan);
    } else if (week.scheduled() == 0 && week.hours() != Millis.NONE && (works || week.anyDays())) {
      long target = works ? evenShare(week, group, day, cursor.schedule()) : 0;
      if (target > 0 || week.anyDays()) {
        Zone zone = schedule.zone();
        plan.add(
            zone.startOf(day),
            zone.startOf(day + 1),
            day,
            -1,
            new Flex(target, 0, 0, false, week.anyDays()));
      }
    }
  }

  /** The schedule's times become the frame. The first has the whole day's target. */
  private void addFrames(Week week, int group, int day, Occurrences found, PlannedTime plan) {
    PlannedTime own = new PlannedTime();
    own.addAll(found);
    long planned = plans.netHours(own, deducted);
    long target =
        week.scheduled() == 0
            ? evenShare(week, group, day, found.schedule())
            : week.keepsHours() ? planned : week.shareOf(schedule.placeOf(group, day), planned);
    SpanList core = new SpanList();
    long pause = 0;
    for (int i = 0; i < found.size(); i++) {
      core.add(found.dueFrom(i), found.dueTo(i), 0);
      pause += plans.breakOf(own.row(i), own.to(i) - own.ownFrom(i));
    }
    Spans due = core.union();
    long envelope = due.isEmpty() ? 0 : due.to(due.size() - 1) - due.from(0);
    boolean binds =
        !week.anyDays()
            && target > 0
            && (target >= planned
                || envelope <= target + Math.max(LEEWAY, pause + envelope - due.length()) + LEEWAY);
    for (int i = 0; i < found.size(); i++) {
      plan.add(
          found.from(i),
          found.to(i),
          day,
          found.row(i),
          new Flex(
              i == 0 ? target : 0,
              found.dueFrom(i),
              binds ? found.dueTo(i) : found.dueFrom(i),
              true,
              week.anyDays()));
    }
  }

  /** The holidays are those of the schedule that is asked. */
  private static long evenShare(Week week, int group, int day, Schedule schedule) {
    long share = week.hours() / Integer.bitCount(week.days());
    long start =
        schedule.holidays().contains(day) ? schedule.holidayStart(group, day) : Millis.NONE;
    if (start == Millis.NONE) {
      return share;
    }
    return share - Flex.partOf(share, start, schedule.holidayEnd(group, day));
  }

  private Week weekOf(Contract contract, int group, int day) {
    Case key = new Case(contract, group, group < 0 ? 0 : schedule.eraOf(group, day));
    Week known = weeks.get(key);
    return known != null ? known : weeks.computeIfAbsent(key, this::fit);
  }

  private Week fit(Case key) {
    Contract contract = key.contract();
    List<SpanList> cycle =
        key.group() < 0 ? List.of() : schedule.ordinaryDays(key.group(), key.era());
    long[] hours = cycle.stream().mapToLong(this::netHours).toArray();
    int cycleWeeks = Math.max(1, hours.length / Contract.WEEK);
    int planned = 0;
    for (int index = 0; index < hours.length; index++) {
      planned |= hours[index] > 0 ? 1 << (index % Contract.WEEK) : 0;
    }
    int days =
        contract.days() != 0
            ? contract.days()
            : planned != 0 ? planned : (1 << MONDAY_TO_FRIDAY) - 1;
    // More days a week than these are the first from Monday that are still free.
    while (Integer.bitCount(days) < contract.dayCount()) {
      days |= days + 1;
    }
    // Fewer days a week than the plan has leave open which they are.
    long usualDays =
        planned == 0
            ? MONDAY_TO_FRIDAY
            : LongStream.of(hours).filter(length -> length > 0).count() / cycleWeeks;
    boolean anyDays =
        contract.anyDays() || (contract.dayCount() > 0 && contract.dayCount() < usualDays);
    long[] before = new long[hours.length + 1];
    for (int index = 0; index < hours.length; index++) {
      before[index + 1] = before[index] + (has(days, index % Contract.WEEK) ? hours[index] : 0);
    }
    long scheduled = before[hours.length] / cycleWeeks;
    if (contract.hasHours()) {
      return new Week(
          days, anyDays, contract.weeklyHours(), (days & ~planned) == 0 ? scheduled : 0, before);
    }
    boolean fewer = anyDays && contract.dayCount() > 0;
    return new Week(
        days,
        anyDays,
        scheduled == 0
            ? Millis.NONE
            : fewer ? scheduled * contract.dayCount() / usualDays : scheduled,
        scheduled,
        before);
  }

  private long netHours(SpanList day) {
    FlexRows rows = schedule.rows().flex();
    PlannedTime plan = new PlannedTime();
    IntSet seen = new IntOpenHashSet();
    for (int i = 0; i < day.size(); i++) {
      int row = day.tag(i);
      plan.add(
          day.from(i),
          day.to(i),
          0,
          row,
          rows.isFlexible(row)
              ? new Flex(seen.add(row) ? rows.target()[row] : 0, 0, 0, true, false)
              : null);
    }
    return plans.netHours(plan, deducted);
  }

  private static boolean has(int days, int weekday) {
    return (days & (1 << weekday)) != 0;
  }
}
