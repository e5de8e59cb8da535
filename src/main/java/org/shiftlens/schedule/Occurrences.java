package org.shiftlens.schedule;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/**
 * The occurrences of a schedule that answer one question, as instants, in order of their starts.
 * Each question replaces the last answer, so one thread can ask millions without garbage.
 */
public final class Occurrences {
  private static final long EVER = Long.MAX_VALUE / 2;

  private final Schedule schedule;
  private final Zone zone;
  private final IntConsumer collect = this::collect;

  private long[] from = new long[8];
  private long[] to = new long[8];
  private int[] rows = new int[8];
  private int[] days = new int[8];
  private boolean[] repeats = new boolean[8];
  private int size;

  // The search under way.
  private @Nullable DayPlan plan;
  private int group;
  private int day;
  private long offset;
  private long endsAfter;
  private long startsBefore;

  public Occurrences(Schedule schedule) {
    this.schedule = schedule;
    this.zone = schedule.zone();
  }

  /** Finds those that belong to the day. */
  public Occurrences ofDay(int group, int day) {
    size = 0;
    offset = zone.steadyOffset(day * Millis.DAY, (day + 2) * Millis.DAY);
    search(group, day, -EVER, EVER);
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

  private Occurrences find(int group, long start, long end, boolean wholeFirstDay) {
    size = 0;
    int firstDay = zone.dayOf(start);
    int lastDay = firstDay + (int) ((end - start) / Millis.DAY) + 1;
    offset = zone.steadyOffset((firstDay - 1) * Millis.DAY, (lastDay + 2) * Millis.DAY);
    // Where clocks go back over midnight, a later day can begin before an earlier one has ended.
    lastDay = offset == Millis.NONE ? lastDay + 1 : Millis.dayOf(end + offset);
    for (int searched = firstDay - 1; searched <= lastDay; searched++) {
      if (wholeFirstDay && searched == firstDay) {
        search(group, searched, -EVER, EVER);
      } else if (start < end) {
        search(group, searched, start, end);
      }
    }
    return this;
  }

  private void search(int group, int day, long endsAfter, long startsBefore) {
    this.plan = schedule.plan(group, day);
    this.group = group;
    this.day = day;
    this.endsAfter = endsAfter;
    this.startsBefore = startsBefore;
    long midnight = day * Millis.DAY - offset;
    if (offset == Millis.NONE) {
      plan.spans().find(-EVER, EVER, collect);
    } else {
      plan.spans().find(endsAfter - midnight, startsBefore - midnight, collect);
    }
  }

  private void collect(int index) {
    DayPlan searched = Objects.requireNonNull(plan);
    long start = instant(searched.spans().from(index));
    long end = instant(searched.spans().to(index));
    if (start >= end || end <= endsAfter || start >= startsBefore) {
      return;
    }
    if (size == from.length) {
      grow();
    }
    from[size] = start;
    to[size] = end;
    rows[size] = schedule.rowOf(group, searched.rows()[index]);
    days[size] = day;
    repeats[size++] = searched.repeats()[index];
  }

  private long instant(long afterMidnight) {
    long wall = day * Millis.DAY + afterMidnight;
    return offset == Millis.NONE ? zone.toInstant(wall) : wall - offset;
  }

  private void grow() {
    from = Arrays.copyOf(from, 2 * size);
    to = Arrays.copyOf(to, 2 * size);
    rows = Arrays.copyOf(rows, 2 * size);
    days = Arrays.copyOf(days, 2 * size);
    repeats = Arrays.copyOf(repeats, 2 * size);
  }
}
