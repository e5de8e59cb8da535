package org.shiftlens.attendance.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Shade;

/**
 * Shades one person's time so that it adds up to their figures. A planned break and a credit have
 * no times, so they get a likely place. Only a credit for time that was worked cannot be shown.
 */
final class LaneShades {
  private final DayRows days;
  private final PersonTime time;
  private final Spans within;
  private final Spans leave;
  private final Spans missing;

  // What the days' breaks and credits change.
  private final SpanList unshaded = new SpanList();
  private final SpanList credited = new SpanList();
  private final SpanList extra = new SpanList();

  private LaneShades(DayRows days, PersonTime time, Spans planned, Spans onLeave) {
    this.days = days;
    this.time = time;
    Spans away = planned.minus(time.worked());
    within = planned.intersection(time.worked());
    leave = away.intersection(onLeave);
    missing = away.minus(onLeave);
  }

  /**
   * Takes the person's loaded time, and tells of each day with flexitime by its first occurrence.
   */
  static Map<Shade, Spans> of(
      DayRows days, PersonTime time, int person, ObjIntConsumer<FlexShades> flexDays) {
    PlannedTime plan = time.plan();
    Spans planned = new Spans(plan.size());
    Spans anyPlan = new Spans(plan.size());
    Spans onLeave = time.onLeave();
    List<FlexShades> flexible = new ArrayList<>();
    for (int first = 0, end; first < plan.size(); first = end) {
      end = plan.endOfDay(first);
      boolean fixed = !plan.hasFlexitime(first, end);
      for (int i = first; i < end && plan.hasTimes(i); i++) {
        anyPlan.add(plan.from(i), plan.to(i));
        if (fixed && days.inPeriod(plan.day(i))) {
          planned.add(plan.ownFrom(i), plan.to(i));
        }
      }
      int row = fixed ? -1 : days.rowOf(person, plan.day(first));
      if (row >= 0) {
        FlexShades day = FlexShades.of(days, row, time, first, end, onLeave);
        flexible.add(day);
        flexDays.accept(day, first);
      }
    }
    SpanList pieces = time.workedPieces();
    Spans work = new Spans(pieces.size());
    for (int i = 0; i < pieces.size(); i++) {
      if (days.inPeriod(pieces.tag(i)) && !time.isUntimed(pieces.tag(i))) {
        work.add(pieces.from(i), pieces.to(i));
      }
    }
    Map<Shade, Spans> ofFixed =
        new LaneShades(days, time, planned, onLeave).fitted(person, work.minus(anyPlan));
    return flexible.isEmpty()
        ? ofFixed
        : Map.of(
            Shade.WITHIN, joined(ofFixed.get(Shade.WITHIN), flexible, FlexShades::within),
            Shade.OUTSIDE, joined(ofFixed.get(Shade.OUTSIDE), flexible, FlexShades::surplus),
            Shade.LEAVE, joined(ofFixed.get(Shade.LEAVE), flexible, FlexShades::leave),
            Shade.MISSING, joined(ofFixed.get(Shade.MISSING), flexible, FlexShades::missing));
  }

  private static Spans joined(
      @Nullable Spans ofFixed, List<FlexShades> flexible, Function<FlexShades, Spans> part) {
    SpanList all = new SpanList();
    flexible.forEach(day -> addAll(part.apply(day), all));
    return all.union().union(Objects.requireNonNull(ofFixed));
  }

  private Map<Shade, Spans> fitted(int person, Spans outside) {
    if (days.hasAny(Figure.PLANNED_BREAK, person) || days.hasAny(Figure.LEAVE, person)) {
      fitDays(person);
    }
    if (unshaded.size() + credited.size() + extra.size() == 0) {
      return Map.of(
          Shade.WITHIN, within, Shade.OUTSIDE, outside, Shade.LEAVE, leave, Shade.MISSING, missing);
    }
    Spans blank = unshaded.union();
    Spans credit = credited.union();
    Spans moved = extra.union();
    return Map.of(
        Shade.WITHIN,
        within.minus(moved),
        Shade.OUTSIDE,
        outside.union(moved),
        Shade.LEAVE,
        leave.union(credit).minus(blank),
        Shade.MISSING,
        missing.minus(credit).minus(blank));
  }

  private void fitDays(int person) {
    PlannedTime plan = time.plan();
    Spans planned = new Spans();
    for (int first = 0, end; first < plan.size(); first = end) {
      end = plan.endOfDay(first);
      planned.clear();
      for (int i = first; i < end; i++) {
        planned.add(plan.ownFrom(i), plan.to(i));
      }
      int row = days.rowOf(person, plan.day(first));
      if (row >= 0
          && !plan.hasFlexitime(first, end)
          && days.get(Figure.PLANNED_BREAK, row) + days.get(Figure.LEAVE, row) > 0) {
        fit(row, planned);
      }
    }
  }

  private void fit(int row, Spans planned) {
    Spans worked = planned.intersection(within);
    Spans missed = planned.intersection(missing);
    Spans off = planned.intersection(leave);
    last(worked, worked.length() - days.get(Figure.WITHIN, row), extra);
    // Time missed in the middle of the day is the likelier break.
    Spans accounted = worked.union(off);
    Spans middle = new Spans();
    if (!accounted.isEmpty()) {
      missed.covered(accounted.from(0), accounted.to(accounted.size() - 1), middle::add);
    }
    long pause = days.get(Figure.PLANNED_BREAK, row);
    Spans inMiddle = last(middle, pause, unshaded);
    Spans open =
        missed
            .minus(inMiddle)
            .minus(last(missed.minus(middle), pause - inMiddle.length(), unshaded));
    Spans credit = last(open, open.length() - days.get(Figure.MISSING, row), credited);
    last(off, off.length() + credit.length() - days.get(Figure.LEAVE, row), unshaded);
  }

  /** Gives up to so much of the end of some time, and adds it to a list. */
  private static Spans last(Spans spans, long length, SpanList list) {
    Spans end = spans.last(length);
    addAll(end, list);
    return end;
  }

  private static void addAll(Spans spans, SpanList list) {
    for (int i = 0; i < spans.size(); i++) {
      list.add(spans.from(i), spans.to(i), 0);
    }
  }
}
