package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.SpanList;

/**
 * What one group plans on one kind of day, in wall-clock milliseconds after its midnight.
 *
 * @param rows the schedule row of each span, by its position among the group's rows
 * @param repeats whether an earlier row of this plan has the same From and To
 */
record DayPlan(SpanIndex spans, int[] rows, boolean[] repeats) {
  static DayPlan of(
      ScheduleRows schedule, int[] groupRows, IntPredicate valid, ScheduleSettings settings) {
    SpanList spans = new SpanList();
    LongSet seenTimes = new LongOpenHashSet(groupRows.length);
    IntSet repeatedRows = new IntOpenHashSet(0);
    for (int row = 0; row < groupRows.length; row++) {
      if (!valid.test(groupRows[row])) {
        continue;
      }
      long from = schedule.from()[groupRows[row]];
      long to = schedule.to()[groupRows[row]];
      if (!seenTimes.add(from * 2 * Millis.DAY + to)) {
        repeatedRows.add(row);
      }
      if (from < to) {
        spans.add(from, to, row);
      } else if (from > to && settings.overnight() == Overnight.SAME_DAY) {
        spans.add(0, to, row);
        spans.add(from, Millis.DAY, row);
      } else if (from > to || settings.sameTime() != SameTime.IGNORE) {
        spans.add(from, Millis.DAY + to, row);
      }
    }
    return indexed(spans, repeatedRows);
  }

  private static DayPlan indexed(SpanList spans, IntSet repeatedRows) {
    SpanIndex index = spans.index();
    boolean[] repeats = new boolean[index.size()];
    for (int i = 0; i < repeats.length; i++) {
      repeats[i] = repeatedRows.contains(spans.tag(i));
    }
    return new DayPlan(index, spans.tags(), repeats);
  }

  /** This plan, and that of a holiday between two times of day. A row of both stays whole. */
  DayPlan around(DayPlan holiday, long start, long endExclusive) {
    // A holiday that lasts until midnight has the night that begins on it.
    long end = endExclusive < Millis.DAY ? endExclusive : Long.MAX_VALUE;
    SpanList joined = new SpanList();
    IntSet repeatedRows = new IntOpenHashSet(0);
    for (int i = 0; i < rows.length; i++) {
      if (holiday.has(rows[i])) {
        addPart(i, 0, Long.MAX_VALUE, joined, repeatedRows);
      } else {
        addPart(i, 0, start, joined, repeatedRows);
        addPart(i, end, Long.MAX_VALUE, joined, repeatedRows);
      }
    }
    for (int i = 0; i < holiday.rows.length; i++) {
      if (!has(holiday.rows[i])) {
        holiday.addPart(i, start, end, joined, repeatedRows);
      }
    }
    return indexed(joined, repeatedRows);
  }

  private void addPart(int index, long from, long to, SpanList joined, IntSet repeatedRows) {
    long start = Math.max(from, spans.from(index));
    long end = Math.min(to, spans.to(index));
    if (start < end) {
      joined.add(start, end, rows[index]);
    }
    if (repeats[index]) {
      repeatedRows.add(rows[index]);
    }
  }

  private boolean has(int row) {
    return IntStream.of(rows).anyMatch(own -> own == row);
  }
}
