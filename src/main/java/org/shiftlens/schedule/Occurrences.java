package org.shiftlens.schedule;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.Zone;

/**
 * The occurrences of a schedule that answer one question, as instants, in order of their starts.
 * Each question replaces the last answer, so one thread can ask millions without garbage.
 */
public final class Occurrences {
  private static final long EVER = Long.MAX_VALUE / 2;

  private final Schedule schedule;
  private final Zone zone;

  private long[] from = new long[8];
  private long[] to = new long[8];
  private int[] rows = new int[8];
  private int[] days = new int[8];
  private boolean[] repeats = new boolean[8];
  private int size;
  private int groupInHand;

  // The day last asked about, and the offset that holds from the day before it to three days on.
  private int knownDay;
  private long knownFrom;
  private long knownTo;
  private long knownOffset;

  public Occurrences(Schedule schedule) {
    this.schedule = schedule;
    this.zone = schedule.zone();
  }

  public Schedule schedule() {
    return schedule;
  }

  /** Finds those that belong to the day. */
  public Occurrences ofDay(int group, int day) {
    size = 0;
    search(group, day, zone.steadyOffset(day * Millis.DAY, (day + 2) * Millis.DAY), -EVER, EVER);
    return this;
  }

  /** Finds those that overlap the span. */
  public Occurrences overlapping(int group, long start, long end) {
    return find(group, start, end, false);
  }

  /** Finds those that overlap the span or belong to the day on which it starts. */
  public Occurrences overlappingOrOfItsDay(int group, long start, long end) {
    return find(group, start, end, true);
  }

  public int size() {
    return size;
  }

  public long from(int index) {
    return from[index];
  }

  public long to(int index) {
    return to[index];
  }

  /** The schedule row that plans it. */
  public int row(int index) {
    return rows[index];
  }

  /** The day it belongs to. */
  public int day(int index) {
    return days[index];
  }

  /** Whether an earlier schedule row with the same From and To is valid on the same day. */
  public boolean repeats(int index) {
    return repeats[index];
  }

  /** Null for fixed hours. */
  public @Nullable Flex flex(int index) {
    return schedule.rows().flex().isFlexible(rows[index])
        ? schedule.flexOf(groupInHand, days[index], rows[index], from[index], to[index])
        : null;
  }

  /**
   * The start of the time in which one must be there: of flexitime, the core time. It may be empty.
   */
  public long dueFrom(int index) {
    Flex flex = flex(index);
    return flex == null ? from[index] : flex.coreFrom();
  }

  public long dueTo(int index) {
    Flex flex = flex(index);
    return flex == null ? to[index] : flex.coreTo();
  }

  private Occurrences find(int group, long start, long end, boolean wholeFirstDay) {
    size = 0;
    if (start < knownFrom || start >= knownTo) {
      learnDayOf(start);
    }
    int firstDay = knownDay;
    long offset = knownOffset;
    int lastDay = end < knownTo ? firstDay : firstDay + 1;
    if (offset == Millis.NONE || end - start >= Millis.DAY) {
      lastDay = firstDay + (int) ((end - start) / Millis.DAY) + 1;
      offset = zone.steadyOffset((firstDay - 1) * Millis.DAY, (lastDay + 2) * Millis.DAY);
      // Where clocks go back over midnight, a later day can begin before an earlier one has ended.
      lastDay = offset == Millis.NONE ? lastDay + 1 : Millis.dayOf(end + offset);
    }
    boolean fromEve = offset == Millis.NONE || schedule.passesMidnight(group);
    for (int day = fromEve ? firstDay - 1 : firstDay; day <= lastDay; day++) {
      boolean whole = wholeFirstDay && day == firstDay;
      if (whole || start < end) {
        search(group, day, offset, whole ? -EVER : start, whole ? EVER : end);
      }
    }
    return this;
  }

  private void learnDayOf(long instant) {
    knownDay = zone.dayOf(instant);
    knownOffset = zone.steadyOffset((knownDay - 1) * Millis.DAY, (knownDay + 3) * Millis.DAY);
    // Near a change of the clocks, nothing is taken as known.
    knownFrom = knownOffset == Millis.NONE ? 0 : knownDay * Millis.DAY - knownOffset;
    knownTo = knownOffset == Millis.NONE ? 0 : knownFrom + Millis.DAY;
  }

  /** The offset is {@link Millis#NONE} if the clocks change around the day. */
  private void search(int group, int day, long offset, long endsAfter, long startsBefore) {
    groupInHand = group;
    DayPlan plan = schedule.plan(group, day);
    if (offset == Millis.NONE) {
      searchByClock(plan, group, day, endsAfter, startsBefore);
      return;
    }
    SpanIndex spans = plan.spans();
    long midnight = day * Millis.DAY - offset;
    int index = -1;
    while ((index = spans.next(index + 1, endsAfter - midnight, startsBefore - midnight)) >= 0) {
      add(midnight + spans.from(index), midnight + spans.to(index), plan, index, group, day);
    }
  }

  private void searchByClock(DayPlan plan, int group, int day, long endsAfter, long startsBefore) {
    for (int index = 0; index < plan.spans().size(); index++) {
      long start = zone.toInstant(day * Millis.DAY + plan.spans().from(index));
      long end = zone.toInstant(day * Millis.DAY + plan.spans().to(index));
      if (end > endsAfter && start < startsBefore) {
        add(start, end, plan, index, group, day);
      }
    }
  }

  private void add(long start, long end, DayPlan plan, int index, int group, int day) {
    if (start >= end) {
      return;
    }
    int at = size;
    if (at == from.length) {
      grow();
    }
    from[at] = start;
    to[at] = end;
    rows[at] = schedule.rowOf(group, plan.rows()[index]);
    days[at] = day;
    repeats[at] = plan.repeats()[index];
    size = at + 1;
  }

  private void grow() {
    from = Arrays.copyOf(from, 2 * size);
    to = Arrays.copyOf(to, 2 * size);
    rows = Arrays.copyOf(rows, 2 * size);
    days = Arrays.copyOf(days, 2 * size);
    repeats = Arrays.copyOf(repeats, 2 * size);
  }
}
