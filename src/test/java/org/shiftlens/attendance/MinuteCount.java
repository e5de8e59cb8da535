package org.shiftlens.attendance;

import java.time.DayOfWeek;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.RandomMonth.Credit;
import org.shiftlens.attendance.RandomMonth.Off;
import org.shiftlens.attendance.RandomMonth.Planning;
import org.shiftlens.attendance.RandomMonth.Stretch;
import org.shiftlens.attendance.RandomMonth.Target;
import org.shiftlens.attendance.days.Figure;

/**
 * Counts a month minute by minute, with none of the product's spans. Its figures are in seconds.
 */
final class MinuteCount {
  private static final int NONE = Integer.MIN_VALUE;

  private enum Doing {
    NOTHING,
    WORK,
    STATED_BREAK,
    DEDUCTED_BREAK
  }

  private final RandomMonth month;
  private final int[] planDay = filled();
  private final int[] recordDay = filled();
  private final int[] workDay = filled();
  private final int[] breakOfRecord = new int[RandomMonth.MINUTES];
  private final int[] breakOfPlan = new int[RandomMonth.MINUTES];
  private final boolean[] planGap = new boolean[RandomMonth.MINUTES];
  private final Doing[] doing = new Doing[RandomMonth.MINUTES];
  private final List<int[]> plannedShifts;
  private final Map<Integer, long[]> figures = new HashMap<>();
  private final Map<Integer, Long> gaps = new HashMap<>();

  MinuteCount(RandomMonth month) {
    this.month = month;
    Arrays.fill(doing, Doing.NOTHING);
    markPlan();
    plannedShifts = shifts(planDay);
    for (int[] shift : plannedShifts) {
      IntStream.range(shift[0], shift[shift.length - 1])
          .forEach(minute -> planGap[minute] = planDay[minute] == NONE);
      add(planDay[shift[0]], Figure.PLANNED_BREAK, 60L * shortfall(shift, breakOfPlan));
    }
    markWork();
    placeBreaks();
    countWork();
    IntStream.range(0, RandomMonth.DAYS).forEach(this::settle);
  }

  long get(int day, Figure figure) {
    return of(day)[figure.ordinal()];
  }

  long gap(int day) {
    return gaps.getOrDefault(day, 0L);
  }

  private void markPlan() {
    for (Stretch row : month.plan) {
      int[] own =
          IntStream.range(row.from(), row.to()).filter(minute -> planDay[minute] == NONE).toArray();
      IntStream.of(own).forEach(minute -> planDay[minute] = row.day());
      if (2 * own.length > row.nominal()) {
        breakOfPlan[own[0]] = row.pause();
        add(row.day(), Figure.PLANNED_BREAK, 60L * row.pause());
      }
    }
  }

  private void markWork() {
    boolean[] timed = new boolean[RandomMonth.MINUTES];
    month.timedBreaks.forEach(pause -> Arrays.fill(timed, pause.from(), pause.to(), true));
    int last = NONE;
    Stretch before = null;
    int dayBefore = NONE;
    int began = 0;
    for (Stretch record : month.records) {
      int day =
          month.plan.stream()
              .filter(row -> row.shared(record) > 0)
              .max(Comparator.comparingInt(record::shared))
              .orElse(record)
              .day();
      if (before != null
          && day == dayBefore + 1
          && (isUntimed(day) || isUntimed(dayBefore))
          && record.from() - before.to() <= 120
          && record.to() - began <= 16 * 60) {
        day = dayBefore;
      }
      began = day == dayBefore ? began : record.from();
      before = record;
      dayBefore = day;
      int ownDay = day;
      int[] own =
          IntStream.range(record.from(), record.to())
              .filter(minute -> recordDay[minute] == NONE)
              .toArray();
      if (own.length == 0) {
        continue;
      }
      boolean resumes = last != NONE && (recordDay[last] == day || own[0] - last - 1 <= 120);
      IntStream.range(resumes ? last + 1 : own[0], record.to())
          .filter(minute -> timed[minute])
          .forEach(minute -> pause(minute, ownDay, Doing.STATED_BREAK));
      int[] work = IntStream.of(own).filter(minute -> !timed[minute]).toArray();
      IntStream.of(own).forEach(minute -> recordDay[minute] = ownDay);
      for (int minute : work) {
        workDay[minute] = day;
        doing[minute] = Doing.WORK;
      }
      if (work.length > 0) {
        breakOfRecord[work[0]] = Math.min(work.length, record.pause());
      }
      last = record.to() - 1;
    }
  }

  private void placeBreaks() {
    for (int[] day :
        runs(minutesOf(workDay), (first, last, next) -> workDay[first] == workDay[next])) {
      place(day, IntStream.of(day).map(minute -> breakOfRecord[minute]).sum(), Doing.STATED_BREAK);
    }
    shifts(workDay)
        .forEach(shift -> place(shift, shortfall(shift, breakOfRecord), Doing.DEDUCTED_BREAK));
  }

  private void place(int[] minutes, int length, Doing pause) {
    int[] chosen = working(minutes).filter(minute -> planGap[minute]).limit(length).toArray();
    for (int open = length; open > 0; ) {
      IntStream.of(chosen).forEach(minute -> pause(minute, workDay[minute], pause));
      open -= chosen.length;
      int[] longest =
          runs(working(minutes).toArray(), (first, last, next) -> next == last + 1).stream()
              .max(Comparator.comparingInt(run -> run.length))
              .orElse(new int[0]);
      chosen =
          IntStream.of(longest).skip(Math.max(0, longest.length - open) / 2).limit(open).toArray();
    }
  }

  private void pause(int minute, int day, Doing pause) {
    doing[minute] = pause;
    add(day, Figure.BREAK, 60);
  }

  private int shortfall(int[] shift, int[] breaks) {
    int stated = IntStream.of(shift).map(minute -> breaks[minute]).sum();
    int taken = stated + shift[shift.length - 1] + 1 - shift[0] - shift.length;
    return month.deducts ? Math.max(0, Math.min(30 - taken, shift.length - stated - 360)) : 0;
  }

  private void countWork() {
    for (int minute : working(minutesOf(workDay)).toArray()) {
      boolean planned = planDay[minute] != NONE;
      int day = planned ? planDay[minute] : workDay[minute];
      ZonedDateTime clock = month.clockAt(minute);
      add(day, Figure.WORKED, 60);
      add(day, planned || isUntimed(day) ? Figure.WITHIN : Figure.OUTSIDE, 60);
      add(day, Figure.NIGHT, clock.getHour() >= 22 || clock.getHour() < 6 ? 60 : 0);
      add(day, Figure.SUNDAY, clock.getDayOfWeek() == DayOfWeek.SUNDAY ? 60 : 0);
      if (month.limits && !planned) {
        plannedShifts.stream()
            .filter(shift -> planDay[shift[0]] <= day && day <= planDay[shift[shift.length - 1]])
            .filter(shift -> IntStream.of(shift).anyMatch(each -> planDay[each] == day))
            .min(
                Comparator.comparingInt(
                    shift -> Math.max(shift[0] - minute, minute - shift[shift.length - 1])))
            .filter(shift -> minute < shift[0] - 15 || minute > shift[shift.length - 1] + 60)
            .ifPresent(shift -> add(day, Figure.NOT_COUNTED, 60));
      }
    }
  }

  private boolean isUntimed(int day) {
    return month.planning == Planning.WEEKLY_HOURS && month.targets.containsKey(day);
  }

  private void settle(int day) {
    Target target = month.targets.get(day);
    int[] planned =
        target != null
            ? IntStream.range(target.frame().from(), target.frame().to()).toArray()
            : IntStream.range(0, RandomMonth.MINUTES)
                .filter(minute -> planDay[minute] == day)
                .toArray();
    long[] claims = new long[month.leave.size()];
    for (int minute : planned) {
      int off = leaveAt(day, minute);
      if (doing[minute] != Doing.WORK && off >= 0) {
        claims[off] += 60;
      } else if (doing[minute] != Doing.WORK) {
        add(day, Figure.MISSING, 60);
      }
    }
    int[] due = IntStream.of(planned).filter(minute -> leaveAt(day, minute) < 0).toArray();
    if (target == null) {
      planTimes(day, planned, due, claims);
    } else {
      planTarget(day, target, claims);
    }
    long credited = 0;
    for (Credit credit : month.credits) {
      if (credit.day() == day) {
        long plan = get(day, Figure.PLANNED);
        long amount = credit.minutes() == 0 ? plan / 2 : Math.min(plan, 60L * credit.minutes());
        long rest = move(day, Figure.MISSING, null, amount);
        rest = credit.kind() == Figure.SICKNESS ? lower(claims, rest, true) : rest;
        credited = amount - move(day, Figure.WITHIN, Figure.OUTSIDE, rest);
        add(day, credit.kind(), credited);
      }
    }
    IntStream.range(0, claims.length)
        .forEach(off -> add(day, month.leave.get(off).kind(), claims[off]));
    RandomMonth.KINDS.forEach(kind -> add(day, Figure.LEAVE, get(day, kind)));
    add(
        day,
        Figure.BALANCE,
        get(day, Figure.WORKED)
            + get(day, Figure.LEAVE)
            - get(day, Figure.FROM_ACCOUNT)
            - get(day, Figure.NOT_COUNTED)
            - get(day, Figure.PLANNED));
    if (target == null) {
      punctuality(day, planned, due, due, get(day, Figure.PLANNED_BREAK), credited);
      return;
    }
    int[] core = IntStream.range(target.core().from(), target.core().to()).toArray();
    boolean dueBreak = month.deducts && get(day, Figure.WORKED) > 6 * 3600;
    long allowed =
        Math.max(
            Math.max(get(day, Figure.PLANNED_BREAK), dueBreak ? 1800 : 0),
            60L * (core.length - target.minutes()));
    if (core.length > 0) {
      punctuality(
          day,
          core,
          IntStream.of(core).filter(minute -> leaveAt(day, minute) < 0).toArray(),
          due,
          allowed,
          credited);
    }
  }

  private void planTimes(int day, int[] planned, int[] due, long[] claims) {
    long pause = Math.min(get(day, Figure.PLANNED_BREAK), 60L * planned.length);
    of(day)[Figure.PLANNED_BREAK.ordinal()] = pause;
    add(day, Figure.PLANNED, 60L * planned.length - pause);
    long open = move(day, Figure.MISSING, null, pause);
    open = 2 * due.length < planned.length ? lower(claims, open, false) : open;
    lower(claims, move(day, Figure.WITHIN, Figure.OUTSIDE, open), false);
  }

  private void planTarget(int day, Target target, long[] claims) {
    long seconds = 60L * target.minutes();
    of(day)[Figure.PLANNED_BREAK.ordinal()] =
        60L * Math.max(target.frame().pause(), month.deducts && target.minutes() > 360 ? 30 : 0);
    add(day, Figure.PLANNED, seconds);
    move(day, Figure.WITHIN, Figure.OUTSIDE, Math.max(0, get(day, Figure.WITHIN) - seconds));
    long open = seconds - get(day, Figure.WITHIN);
    lower(claims, Math.max(0, LongStream.of(claims).sum() - open), false);
    of(day)[Figure.MISSING.ordinal()] = open - LongStream.of(claims).sum();
  }

  private void punctuality(
      int day, int[] planned, int[] due, int[] frame, long pause, long credited) {
    int[] there = IntStream.of(frame).filter(minute -> recordDay[minute] != NONE).toArray();
    if (there.length == 0) {
      return;
    }
    long allowed = pause;
    boolean plansBreak =
        get(day, Figure.PLANNED_BREAK) > 0
            || IntStream.range(planned[0], planned[planned.length - 1])
                .anyMatch(minute -> planGap[minute]);
    IntPredicate before = minute -> minute < there[0];
    IntPredicate after = minute -> minute > there[there.length - 1];
    for (Figure figure : List.of(Figure.LATE, Figure.LEFT_EARLY)) {
      IntPredicate side = figure == Figure.LATE ? before : after;
      long missed = IntStream.of(due).filter(side).count();
      long off = IntStream.of(planned).filter(side).count() - missed;
      long excused = 3 * off >= planned.length ? Math.min(allowed, 60 * missed) : 0;
      allowed -= excused;
      add(day, figure, credited > 0 ? 0 : 60 * missed - excused);
    }
    long away =
        IntStream.of(due)
            .filter(before.or(after).negate())
            .filter(
                minute ->
                    doing[minute] == Doing.NOTHING
                        || (plansBreak && doing[minute] == Doing.STATED_BREAK))
            .count();
    gaps.put(day, Math.max(0, 60 * away - allowed - credited));
  }

  private int leaveAt(int day, int minute) {
    for (int index = 0; index < month.leave.size(); index++) {
      Off off = month.leave.get(index);
      if (off.firstDay() <= day
          && day <= off.lastDay()
          && off.from() <= minute
          && minute < off.to()) {
        return index;
      }
    }
    return -1;
  }

  /** Gives what could not be taken, as does {@link #move}. */
  private long lower(long[] claims, long seconds, boolean sparesSickness) {
    long open = seconds;
    for (int off = claims.length - 1; off >= 0; off--) {
      long taken =
          sparesSickness && month.leave.get(off).kind() == Figure.SICKNESS
              ? 0
              : Math.min(open, claims[off]);
      claims[off] -= taken;
      open -= taken;
    }
    return open;
  }

  private long move(int day, Figure from, @Nullable Figure to, long seconds) {
    long moved = Math.min(seconds, get(day, from));
    add(day, from, -moved);
    if (to != null) {
      add(day, to, moved);
    }
    return seconds - moved;
  }

  private void add(int day, Figure figure, long seconds) {
    of(day)[figure.ordinal()] += seconds;
  }

  private long[] of(int day) {
    return figures.computeIfAbsent(day, unused -> new long[Figure.ALL.size()]);
  }

  private IntStream working(int[] minutes) {
    return IntStream.of(minutes).filter(minute -> doing[minute] == Doing.WORK);
  }

  private interface Joins {
    boolean test(int first, int last, int next);
  }

  private static List<int[]> shifts(int[] dayAt) {
    return runs(
        minutesOf(dayAt),
        (first, last, next) -> dayAt[first] == dayAt[next] || next - last - 1 <= 120);
  }

  private static List<int[]> runs(int[] minutes, Joins joins) {
    List<int[]> runs = new ArrayList<>();
    for (int first = 0, end = 1; first < minutes.length; end++) {
      if (end == minutes.length || !joins.test(minutes[first], minutes[end - 1], minutes[end])) {
        runs.add(Arrays.copyOfRange(minutes, first, end));
        first = end;
      }
    }
    return runs;
  }

  private static int[] minutesOf(int[] dayAt) {
    return IntStream.range(0, dayAt.length).filter(minute -> dayAt[minute] != NONE).toArray();
  }

  private static int[] filled() {
    int[] days = new int[RandomMonth.MINUTES];
    Arrays.fill(days, NONE);
    return days;
  }
}
