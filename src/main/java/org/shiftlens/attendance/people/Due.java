package org.shiftlens.attendance.people;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The period, and the planned time for which each person is due. Where the records set the period,
 * it reaches to every shift that has recorded work, and makes nobody else due on such a further
 * day.
 */
public final class Due {
  private final Find request;
  private final Zone zone;

  /** The days on which all planned time is due; null if there is no period. */
  private final @Nullable DateRange core;

  private final Map<Integer, Spans> cutShifts = new HashMap<>();

  /** By person, the records that reach into shifts of days beyond the core. */
  private final Map<Integer, Spans> edgeWork = new HashMap<>();

  private int firstDay;
  private int lastDay = -1;

  /** The step that finds it. */
  record Find(Timesheet sheet, People people, RowGroups byPerson, Plans plans, Worked worked)
      implements Memo.Step<Due> {
    @Override
    public Due compute(Progress progress) {
      return new Due(this);
    }
  }

  private Due(Find request) {
    this.request = request;
    this.zone = request.sheet().zone();
    this.core = new PeriodFinder(request).find().orElse(null);
    PairedLog paired = request.worked().paired();
    if (paired != null) {
      paired.cutShifts().stream()
          .sorted(Comparator.comparingLong(PairedLog.Completed::from))
          .forEach(
              shift ->
                  cutShifts
                      .computeIfAbsent(shift.person(), none -> new Spans())
                      .add(shift.from(), shift.to()));
    }
    if (core != null) {
      firstDay = core.firstDay();
      lastDay = core.lastDay();
      if (request.sheet().settings().period() == null) {
        reachEdgeWork(core);
      }
    }
  }

  private Due(Due within) {
    this.request = within.request;
    this.zone = within.zone;
    this.core = within.core();
    this.firstDay = within.core().firstDay();
    this.lastDay = within.core().lastDay();
    cutShifts.putAll(within.cutShifts);
  }

  /** The same without further days, on which only some people would be due. */
  Due always() {
    return new Due(this);
  }

  /** The period without the further days that only some people's nights reach. */
  DateRange core() {
    return core == null ? period() : core;
  }

  /** Without a single record and a period that was set, it has no days. */
  DateRange period() {
    return DateRange.ofDays(firstDay, lastDay);
  }

  /** Whether the person is due for the same time, given the same plans and period. */
  boolean isAlike(Due other, int person) {
    return Changes.areAlike(cutShifts.get(person), other.cutShifts.get(person))
        && Changes.areAlike(edgeWork.get(person), other.edgeWork.get(person));
  }

  /** The day of a bad record or lone punch. Midnight stands for a date without a time. */
  static int dayOfLooseEnd(long instant, PlannedTime plan, Zone zone) {
    int day = zone.dayOf(instant);
    return instant == zone.startOf(day) ? day : plan.dayOf(instant, zone);
  }

  void addDays(int person, int first, int last, Occurrences cursor, PlannedTime plan) {
    Spans cut = cutShifts.get(person);
    if (core == null || (cut == null && edgeWork.isEmpty())) {
      request.plans().addDays(person, first, last, cursor, plan);
      return;
    }
    PlannedTime all = new PlannedTime();
    request.plans().addDays(person, first, last, cursor, all);
    Spans work = edgeWork.get(person);
    // The records cannot show what was worked before their first day, unless a closed month hands
    // it on.
    long start = zone.startOf(core.firstDay());
    long earliest =
        work != null && !work.isEmpty() && work.from(0) < start ? Long.MIN_VALUE : start;
    for (int i = 0; i < all.size(); i++) {
      int day = all.day(i);
      boolean edge =
          (day >= firstDay && day < core.firstDay()) || (day > core.lastDay() && day <= lastDay);
      if (!overlaps(cut, all, i) && (!edge || overlaps(work, all, i))) {
        plan.add(
            edge ? Math.max(earliest, all.from(i)) : all.from(i),
            all.to(i),
            day,
            all.row(i),
            edge && all.from(i) < earliest
                ? shortened(all.flex(i), earliest, all.to(i))
                : all.flex(i));
      }
    }
  }

  private void reachEdgeWork(DateRange days) {
    long early = zone.startOf(days.firstDay() + 1);
    long late = zone.startOf(days.lastDay() + 1);
    RowSpans records = request.sheet().records();
    RowGroups byPerson = request.byPerson();
    Occurrences cursor = new Occurrences(request.sheet().schedule());
    PlannedTime plan = new PlannedTime();
    SpanList near = new SpanList();
    for (int person = 0; person < byPerson.groupCount(); person++) {
      near.clear();
      int first = byPerson.start(person);
      int end = byPerson.end(person);
      for (; first < end && records.from()[byPerson.row(first)] < early; first++) {
        add(records, byPerson.row(first), near);
      }
      for (;
          end > first
              && records.from()[byPerson.row(end - 1)]
                  > late - RecordColumns.LONGEST_SHIFT.toMillis();
          end--) {
        if (records.to()[byPerson.row(end - 1)] > late) {
          add(records, byPerson.row(end - 1), near);
        }
      }
      request.worked().suppliedFor(person).stream()
          .filter(
              record ->
                  record.row() >= 0 && record.to() > early - Millis.DAY && record.from() < late)
          .forEach(record -> near.add(record.from(), record.to(), record.row()));
      if (near.size() > 0) {
        Spans work = near.union();
        plan.clear();
        request.plans().addDays(person, days.firstDay() - 1, days.firstDay() - 1, cursor, plan);
        request
            .plans()
            .addDays(
                person,
                days.lastDay() + 1,
                work.isEmpty() ? days.lastDay() : zone.dayOf(work.to(work.size() - 1)),
                cursor,
                plan);
        for (int i = 0; i < plan.size(); i++) {
          if (overlaps(work, plan, i)) {
            edgeWork.put(person, work);
            firstDay = Math.min(firstDay, plan.day(i));
            lastDay = Math.max(lastDay, plan.day(i));
          }
        }
      }
    }
  }

  private static void add(RowSpans records, int row, SpanList spans) {
    if (records.isGood(row)) {
      spans.add(records.from()[row], records.to()[row], row);
    }
  }

  private static boolean overlaps(@Nullable Spans spans, PlannedTime plan, int index) {
    if (spans == null || !plan.hasTimes(index)) {
      return false;
    }
    int next = spans.firstEndingAfter(plan.from(index));
    return next < spans.size() && spans.from(next) < plan.to(index);
  }

  private static @Nullable Flex shortened(@Nullable Flex flex, long from, long to) {
    return flex == null
        ? null
        : new Flex(
            Math.min(flex.target(), to - from),
            Math.max(from, flex.coreFrom()),
            Math.max(from, flex.coreTo()),
            flex.framed(),
            flex.optional());
  }
}
