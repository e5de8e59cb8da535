package org.shiftlens.attendance.days;

import java.util.List;
import org.shiftlens.attendance.people.Plans;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/**
 * A day with flexitime, summed over its occurrences. One of fixed hours is all core time. Made to
 * be reused.
 */
final class FlexDay {
  private final Plans plans;
  private final List<BreakStep> deducted;
  private final List<BreakStep> required;
  private final SpanList cores = new SpanList();
  private long target;
  private long statedBreak;
  private boolean optional;

  FlexDay(DayRows.Count request) {
    plans = request.workforce().plans();
    deducted = request.deducted();
    required = request.rules().breaks();
  }

  /** Takes the occurrences of one day. */
  void load(PersonTime time, int first, int end) {
    PlannedTime plan = time.plan();
    cores.clear();
    target = 0;
    statedBreak = 0;
    optional = true;

    for (int i = first; i < end; i++) {
      Flex flex = plan.flex(i);
      long pause = plans.breakOf(plan.row(i), plan.to(i) - plan.ownFrom(i));
      statedBreak += pause;
      target += plan.hours(i) - (flex == null ? pause : 0);
      time.addCore(i, cores);
      optional &= flex != null && flex.optional();
    }
  }

  /** Net of breaks. */
  long target() {
    return target;
  }

  Spans core() {
    return cores.union();
  }

  /** Whether staying away is no absence. */
  boolean isOptional() {
    return optional;
  }

  /** The break that goes with the target: the schedule's, or else the one that is deducted. */
  long plannedBreak() {
    return target == 0 ? 0 : Math.max(statedBreak, breakAfter(target, deducted));
  }

  /** How much of the core time may be a break on a day of so much work. */
  long allowedBreak(long worked, Spans core) {
    long length = Math.max(target, worked);
    long ofRules = Math.max(breakAfter(length, deducted), breakAfter(length, required));
    return Math.max(Math.max(plannedBreak(), ofRules), core.length() - target);
  }

  private static long breakAfter(long work, List<BreakStep> steps) {
    long most = 0;
    for (BreakStep step : steps) {
      most = Math.max(most, work > step.after().toMillis() ? step.length().toMillis() : 0);
    }
    return most;
  }
}
