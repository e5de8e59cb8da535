package org.shiftlens.attendance.days;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Plans;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.Spans;

/** One person's plan as working days, with their gaps and unpaid breaks. Made to be reused. */
final class PlannedShifts {
  private final Plans plans;
  private final List<BreakStep> deducted;
  private final Shifts shifts;
  private final Spans gaps = new Spans();
  private final LongArrayList statedBreaks = new LongArrayList();
  private final Int2IntOpenHashMap firstShiftOfDay = new Int2IntOpenHashMap();
  private final Int2IntOpenHashMap lastShiftOfDay = new Int2IntOpenHashMap();
  private final long countEarly;
  private final long countLate;
  private final boolean limitsWork;

  PlannedShifts(DayRows.Count request) {
    plans = request.workforce().plans();
    deducted = request.deducted();
    shifts = new Shifts(request.rules().shortestBreak().toMillis());
    countEarly = limit(request.counting().countEarly());
    countLate = limit(request.counting().countLate());
    limitsWork = request.counting().limitsWork();
  }

  void load(PersonTime time) {
    PlannedTime plan = time.plan();
    shifts.clear();
    gaps.clear();
    statedBreaks.clear();
    firstShiftOfDay.clear();
    lastShiftOfDay.clear();
    for (int i = 0; i < plan.size(); i++) {
      long length = plan.hasTimes(i) ? plan.to(i) - plan.ownFrom(i) : 0;
      statedBreaks.add(length > 0 ? Math.min(length, statedBreak(plan, i)) : 0);
      if (length > 0) {
        add(plan.ownFrom(i), plan.to(i), dayOfShift(time, i), statedBreaks.getLong(i));
      }
    }
  }

  /** The unplanned time inside the shifts, such as a lunch hour between two rows. */
  Spans gaps() {
    return gaps;
  }

  /** Books the breaks that are known by their length. */
  void bookBreaks(PlannedTime plan, Ledger ledger) {
    for (int i = 0; i < plan.size(); i++) {
      ledger.add(Figure.PLANNED_BREAK, plan.day(i), statedBreaks.getLong(i));
    }
    for (int shift = 0; shift < shifts.size(); shift++) {
      ledger.add(Figure.PLANNED_BREAK, shifts.day(shift), shifts.shortfall(shift, deducted));
    }
  }

  /** How much of some work lies too far from its day's nearest shift. */
  long notCounted(long from, long to, int day) {
    long[] rest = {to - from};
    counted(from, to, day, (start, end) -> rest[0] -= end - start);
    return rest[0];
  }

  /**
   * Gives what of some work lies near enough to its day's nearest shift. Without one, all counts.
   */
  void counted(long from, long to, int day, SpanConsumer pieces) {
    int last = lastShiftOfDay.getOrDefault(day, -1);
    if (last < 0) {
      pieces.accept(from, to);
    }
    long start = from;
    for (int shift = firstShiftOfDay.get(day); shift <= last; shift++) {
      long end =
          shift == last ? to : Math.min(to, (shifts.end(shift) + shifts.start(shift + 1)) / 2);
      long first = Math.max(start, shifts.start(shift) - countEarly);
      pieces.accept(first, Math.max(first, Math.min(end, shifts.end(shift) + countLate)));
      start = Math.max(start, end);
    }
  }

  private void add(long from, long to, int day, long statedBreak) {
    int before = shifts.size();
    long lastEnd = before == 0 ? from : shifts.end(before - 1);
    shifts.add(from, to, day, statedBreak);
    if (shifts.size() == before) {
      gaps.add(lastEnd, from);
    }
    if (limitsWork) {
      firstShiftOfDay.putIfAbsent(day, shifts.size() - 1);
      lastShiftOfDay.put(day, shifts.size() - 1);
    }
  }

  /** A night that is cut at midnight belongs to its longer part's day, as its record does. */
  private static int dayOfShift(PersonTime time, int index) {
    PlannedTime plan = time.plan();
    boolean cut =
        index + 1 < plan.size()
            && plan.from(index + 1) == plan.to(index)
            && plan.day(index + 1) != plan.day(index)
            && time.isMidnight(plan.to(index));
    return cut ? time.dayOf(plan.from(index), plan.to(index + 1)) : plan.day(index);
  }

  /** A row that gives a day two occurrences has its break once. */
  private long statedBreak(PlannedTime plan, int index) {
    long length = plan.to(index) - plan.ownFrom(index);
    long ofRow = 0;
    for (int i = index; i > 0 && plan.day(i - 1) == plan.day(index); i--) {
      ofRow += plan.row(i - 1) == plan.row(index) ? plan.to(i - 1) - plan.ownFrom(i - 1) : 0;
    }
    return plans.breakOf(plan.row(index), ofRow + length) - plans.breakOf(plan.row(index), ofRow);
  }

  private static long limit(@Nullable Duration length) {
    return length == null ? Long.MAX_VALUE / 4 : length.toMillis();
  }
}
