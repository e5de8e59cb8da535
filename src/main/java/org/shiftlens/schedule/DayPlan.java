package org.shiftlens.schedule;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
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

  /** This plan up to a time of day, and the other from then on. */
  DayPlan until(long time, DayPlan after) {
    SpanList joined = new SpanList();
    IntSet repeatedRows = new IntOpenHashSet(0);
    for (int i = 0; i < rows.length; i++) {
      boolean goesOn = after.has(rows[i]);
      if (spans.from(i) < time) {
        joined.add(spans.from(i), goesOn ? spans.to(i) : Math.min(time, spans.to(i)), rows[i]);
      }
    }
    for (int i = 0; i < after.rows.length; i++) {
      boolean begun = after.spans.from(i) < time && has(after.rows[i]);
      if (after.spans.to(i) > time && !begun) {
        joined.add(Math.max(time, after.spans.from(i)), after.spans.to(i), after.rows[i]);
      }
    }
    for (DayPlan part : List.of(this, after)) {
      IntStream.range(0, part.rows.length)
          .filter(i -> part.repeats[i])
          .forEach(i -> repeatedRows.add(part.rows[i]));
    }
    return indexed(joined, repeatedRows);
  }

  private boolean has(int row) {
    return IntStream.of(rows).anyMatch(own -> own == row);
  }
}
