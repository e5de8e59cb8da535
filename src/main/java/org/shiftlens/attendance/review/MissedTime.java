package org.shiftlens.attendance.review;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;

/** The planned time that a person's day lacks, and the part of it that each finding is about. */
final class MissedTime {
  private final DayRows days;
  private final int row;
  private final Spans planned = new Spans();
  private final Spans present = new Spans();

  /** When the person has to be there: the plan, or with flexitime its core. */
  private final Spans due;

  /** The plan without what was worked or is on leave. */
  private final Spans missed;

  private final boolean flexible;

  /**
   * The break that has to stay free, or it would count as work. A deducted one sees to that itself.
   */
  private final long pause;

  MissedTime(DayRows days, int row, PersonTime time) {
    this.days = days;
    this.row = row;
    PlannedTime plan = time.plan();
    SpanList core = new SpanList();
    long stated = 0;
    boolean anyFlex = false;
    for (int i = 0; i < plan.size(); i++) {
      if (plan.day(i) == days.day(row)) {

        planned.add(plan.ownFrom(i), plan.to(i));
        time.addCore(i, core);
        stated += days.workforce().plans().breakOf(plan.row(i), plan.to(i) - plan.ownFrom(i));
        anyFlex |= plan.flex(i) != null;
      }
    }
    IntStream.range(0, time.records().size()).forEach(i -> present.add(time.from(i), time.to(i)));
    flexible = anyFlex;
    pause = flexible ? figure(Figure.PLANNED_BREAK) : stated;
    due = core.union();
    missed = planned.minus(present).minus(time.onLeave());
  }

  Spans all() {
    return missed;
  }

  /** The stretches of a plan with fixed hours; none with flexitime. */
  Spans fixedHours() {
    return flexible ? new Spans() : planned;
  }

  /**
   * The work that would fill the day. Flexitime is laid around the core, or the middle of the
   * frame.
   */
  Spans wholeDay() {
    if (!flexible) {
      return withoutBreak(missed);
    }
    if (missed.size() != 1) {
      return missed.first(figure(Figure.MISSING));
    }
    long length =
        Math.min(
            missed.length(),
            figure(Figure.MISSING) + (isMostOfDay(figure(Figure.MISSING)) ? pause : 0));
    Spans around = due.isEmpty() ? planned : due;
    long centred = wholeMinute((around.from(0) + around.to(around.size() - 1) - length) / 2);
    long start = Math.max(missed.from(0), Math.min(centred, missed.to(0) - length));
    return withoutBreak(missed.between(start, start + length));
  }

  /** The work that a finding lacks. With flexitime, none that would pass the target. */
  Spans work(Finding finding) {
    Spans own = of(finding);
    return flexible && own.length() > figure(Figure.MISSING) ? new Spans() : own;
  }

  /**
   * The time for which leave is booked on a finding. Who leaves early has the rest of a frame off.
   */
  Spans leave(Finding finding) {
    Spans own = figure(Figure.MISSING) == 0 ? new Spans() : of(finding);
    return flexible && finding == Finding.LEFT_EARLY && !own.isEmpty()
        ? missed.between(own.from(0), Long.MAX_VALUE)
        : own;
  }

  /**
   * Whether a lone time is nearer to the start of the missed stretch in which it lies than to its
   * end.
   */
  boolean isStart(long known) {
    int piece = nearest(known);
    return known - missed.from(piece) <= missed.to(piece) - known;
  }

  /**
   * The work that goes with a lone time: to the other end of the missed stretch, or with flexitime
   * until the target is met.
   *
   * @param ownBreak the break that the time's record states
   * @param sure whether it is known that the time is a start, or an end
   */
  Spans completing(long known, boolean isStart, long ownBreak, boolean sure) {
    int piece = nearest(known);
    long end = isStart ? missed.to(piece) : missed.from(piece);
    int way = isStart ? 1 : -1;
    // Between two records of one planned stretch lay the break.
    boolean meetsRecord =
        present.lengthWithin(isStart ? end : end - 1, isStart ? end + 1 : end) > 0;
    long length = way * (end - known) - (meetsRecord ? figure(Figure.PLANNED_BREAK) : 0);
    boolean lacksBreak = ownBreak == 0 && planned.intersection(present).isEmpty();
    if (flexible) {
      long missing = figure(Figure.MISSING);
      length =
          missing == 0
              ? 0
              : Math.min(length, missing + (lacksBreak && isMostOfDay(missing) ? pause : ownBreak));
    }
    Spans work = new Spans();
    // A punch at the very time of another would be taken for that one.
    if (length > 0 && (sure || !meetsRecord || known + way * length != end)) {
      work.add(Math.min(known, known + way * length), Math.max(known, known + way * length));
    }
    if (!work.intersection(present).isEmpty()) {
      return new Spans();
    }
    return lacksBreak ? withoutBreak(work) : work;
  }

  /** Before coming, after leaving, or in between. */
  private Spans of(Finding finding) {
    Spans there = due.intersection(present);
    if (there.isEmpty()) {
      return there;
    }
    Spans owed = missed.intersection(due);
    long came = there.from(0);
    long left = there.to(there.size() - 1);
    long amount = days.amount(finding, row);
    return switch (finding) {
      case LATE -> owed.between(Long.MIN_VALUE, came).last(amount);
      case LEFT_EARLY -> owed.between(left, Long.MAX_VALUE).first(amount);
      case GAP -> owed.between(came, left).last(amount);
      default -> new Spans();
    };
  }

  private int nearest(long instant) {
    return IntStream.range(0, missed.size())
        .boxed()
        .min(
            Comparator.comparingLong(
                piece -> Math.max(missed.from(piece) - instant, instant - missed.to(piece))))
        .orElseThrow();
  }

  /** Leaves the break free in the middle of the longest part. */
  private Spans withoutBreak(Spans spans) {
    Spans free = new Spans();
    IntStream.range(0, spans.size())
        .boxed()
        .max(Comparator.comparingLong(part -> spans.to(part) - spans.from(part)))
        .filter(
            part -> isMostOfDay(spans.length()) && spans.to(part) - spans.from(part) > 2 * pause)
        .ifPresent(
            part -> {
              long start = wholeMinute((spans.from(part) + spans.to(part) - pause) / 2);
              free.add(start, start + pause);
            });
    return spans.minus(free);
  }

  private boolean isMostOfDay(long length) {
    return 2 * length > figure(Figure.PLANNED) + (flexible ? 0 : pause);
  }

  private long figure(Figure figure) {
    return days.get(figure, row);
  }

  private static long wholeMinute(long instant) {
    return Math.floorDiv(instant, Millis.MINUTE) * Millis.MINUTE;
  }
}
