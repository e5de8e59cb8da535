package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import org.shiftlens.attendance.people.Worked;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/**
 * One person's work with the unpaid breaks cut out. The pieces of each list are in order, share no
 * time, and are tagged with the day of their record. Made to be reused.
 */
final class NetWork {
  private final Worked source;
  private final List<BreakStep> steps;
  private final boolean needsShifts;
  private final Shifts shifts;
  private final BreakCutter cutter = new BreakCutter();
  private final SpanList clocked = new SpanList();

  /** For each clocked piece, the length of the break that its record states; once for a record. */
  private final LongArrayList lengths = new LongArrayList();

  private final SpanList lessStated = new SpanList();
  private final SpanList lessDeducted = new SpanList();
  private final SpanList statedBreaks = new SpanList();
  private final SpanList deductedBreaks = new SpanList();
  private boolean statesLengths;

  NetWork(DayRows.Count request) {
    source = request.workforce().worked();
    steps = request.deducted();
    needsShifts = request.rules().checksAnything() || !steps.isEmpty();
    shifts = new Shifts(request.rules().shortestBreak().toMillis());
  }

  void load(PersonTime time, int person) {
    statedBreaks.clear();
    deductedBreaks.clear();
    loadRecords(time, source.timedBreaksOf(person));
    shifts.clear();
    for (int i = 0; needsShifts && i < clocked.size(); i++) {
      shifts.add(clocked.from(i), clocked.to(i), clocked.tag(i), lengths.getLong(i));
    }
    if (statesLengths) {
      cutStated(time.plannedShifts().gaps());
    }
    if (!steps.isEmpty()) {
      cutDeducted(time.plannedShifts().gaps());
    }
  }

  /** The work that counts. */
  SpanList pieces() {
    return steps.isEmpty() ? beforeDeduction() : lessDeducted;
  }

  /** The work as it was done: a deducted break is not one that was taken. */
  SpanList beforeDeduction() {
    return statesLengths ? lessStated : clocked;
  }

  /** The breaks that the records state, by their times or their length. */
  SpanList statedBreaks() {
    return statedBreaks;
  }

  SpanList deductedBreaks() {
    return deductedBreaks;
  }

  boolean hasBreaks() {
    return statedBreaks.size() + deductedBreaks.size() > 0;
  }

  /** Empty unless a rule or a deduction needs them. */
  Shifts shifts() {
    return shifts;
  }

  private void loadRecords(PersonTime time, Spans timed) {
    clocked.clear();
    lengths.clear();
    statesLengths = false;
    long counted = Long.MIN_VALUE;
    int lastDay = 0;
    for (int i = 0; i < time.records().size(); i++) {
      long from = Math.max(counted, time.from(i));
      long to = time.to(i);
      if (from >= to) {
        continue;
      }
      int day = time.dayOfRecord(i);
      int firstPiece = clocked.size();
      long length = to - from;
      if (timed.isEmpty()) {
        addPiece(from, to, day);
      } else {
        // A break may also be a row of its own between two records of a shift.
        boolean resumes = counted != Long.MIN_VALUE && Shifts.goesOn(lastDay, day, from - counted);
        timed.covered(
            resumes ? counted : from, to, (start, end) -> statedBreaks.add(start, end, day));
        timed.uncovered(from, to, (start, end) -> addPiece(start, end, day));
        length -= timed.lengthWithin(from, to);
      }
      long stated = Math.min(length, source.breakOf(time.records().tag(i)));
      if (stated > 0) {
        lengths.set(firstPiece, stated);
        statesLengths = true;
      }
      counted = to;
      lastDay = day;
    }
  }

  private void addPiece(long from, long to, int day) {
    clocked.add(from, to, day);
    lengths.add(0);
  }

  /** The breaks of a day's records may lie anywhere in that day's work. */
  private void cutStated(Spans gaps) {
    lessStated.clear();
    for (int first = 0, end = 0; first < clocked.size(); first = end) {
      long length = 0;
      for (; end < clocked.size() && clocked.tag(end) == clocked.tag(first); end++) {
        length += lengths.getLong(end);
      }
      cutter.cut(clocked, first, end, length, gaps, lessStated, statedBreaks);
    }
    statedBreaks.sort();
  }

  private void cutDeducted(Spans gaps) {
    SpanList work = beforeDeduction();
    lessDeducted.clear();
    for (int shift = 0, end = 0; shift < shifts.size(); shift++) {
      int first = end;
      while (end < work.size() && work.from(end) < shifts.end(shift)) {
        end++;
      }
      cutter.cut(
          work, first, end, shifts.shortfall(shift, steps), gaps, lessDeducted, deductedBreaks);
    }
  }
}
