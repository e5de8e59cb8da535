package org.shiftlens.attendance.report;

import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/**
 * Gives the figures of a day with flexitime their places. A target has no times, so what is missing
 * of it lies in the core time, then after the day's work, and then before it.
 *
 * @param surplus work in the frame, past the target
 */
public record FlexShades(Spans within, Spans surplus, Spans leave, Spans missing) {
  /** Where nothing says when, the target lies around this time of day. */
  private static final long MIDDAY = 12 * Millis.HOUR;

  /**
   * Takes the person's loaded time, and the occurrences of the row's day.
   *
   * @param onLeave as {@link PersonTime#onLeave()} gives it
   */
  public static FlexShades of(
      DayRows days, int row, PersonTime time, int first, int end, Spans onLeave) {
    PlannedTime plan = time.plan();
    Spans frame = new Spans();
    SpanList cores = new SpanList();
    for (int i = first; i < end; i++) {

      frame.add(plan.ownFrom(i), plan.to(i));
      time.addCore(i, cores);
    }
    Spans near =
        time.worked()
            .between(
                plan.from(first), frame.isEmpty() ? plan.from(first) : frame.to(frame.size() - 1));
    Spans worked =
        plan.hasTimes(first) ? frame.intersection(near) : untimedWork(time, plan.day(first));
    Spans within = worked.first(days.get(Figure.WITHIN, row));
    Spans free = frame.minus(near);
    Spans core = cores.union();
    long from = plan.from(first);
    long middle = plan.hasTimes(first) ? (from + plan.to(end - 1)) / 2 : from + MIDDAY;
    long start =
        !worked.isEmpty()
            ? worked.from(0)
            : !core.isEmpty() ? core.from(0) : middle - days.get(Figure.PLANNED, row) / 2;
    long finish = worked.isEmpty() ? start : worked.to(worked.size() - 1);
    Places places = new Places(core, start, finish);
    Spans off = free.intersection(onLeave);
    Spans leave = places.take(off, days.get(Figure.LEAVE, row), 0);
    Spans missing =
        places.take(
            free.minus(leave), days.get(Figure.MISSING, row), days.amount(Finding.GAP, row));
    Spans credit =
        places.take(
            free.minus(leave).minus(missing), days.get(Figure.LEAVE, row) - leave.length(), 0);
    return new FlexShades(within, worked.minus(within), leave.union(credit), missing);
  }

  /** As long as the target. */
  Spans target() {
    return within.union(leave).union(missing);
  }

  private static Spans untimedWork(PersonTime time, int day) {
    SpanList pieces = time.workedPieces();
    PlannedTime plan = time.plan();
    Spans work = new Spans();
    Spans timed = new Spans();

    for (int i = Bisection.first(0, pieces.size(), at -> pieces.tag(at) >= day - 1);
        i < pieces.size() && pieces.tag(i) <= day + 1;
        i++) {
      if (pieces.tag(i) == day) {
        work.add(pieces.from(i), pieces.to(i));
      }
    }
    if (work.isEmpty()) {
      return work;
    }
    for (int i = plan.firstEndingAfter(work.from(0));
        i < plan.size() && plan.from(i) < work.to(work.size() - 1);
        i++) {
      timed.add(plan.from(i), plan.hasTimes(i) ? plan.to(i) : plan.from(i));
    }
    return work.minus(timed);
  }

  /** The likely places around a day's work, which lasts from {@code start} to {@code finish}. */
  private record Places(Spans core, long start, long finish) {
    /**
     * Time in the middle of the work is likely a break, and comes last but for a gap that was
     * found.
     */
    Spans take(Spans free, long length, long gap) {
      Spans taken = new Spans(0);
      if (length <= 0) {
        return taken;
      }
      Spans during = free.between(start, finish);
      Spans around = free.minus(during);
      taken = around.intersection(core).union(during.intersection(core).last(gap)).first(length);
      taken =
          taken.union(
              around.minus(taken).between(finish, Long.MAX_VALUE).first(length - taken.length()));
      taken = taken.union(around.minus(taken).last(length - taken.length()));
      return taken.union(during.minus(taken).first(length - taken.length()));
    }
  }
}
