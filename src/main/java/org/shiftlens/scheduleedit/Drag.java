package org.shiftlens.scheduleedit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.time.Millis;

/**
 * A drag in the week view, from where it began.
 *
 * @param bar what was taken; null for a new interval
 * @param alone whether only the taken day changes, and not all days of its row
 */
public record Drag(Grip grip, Week.@Nullable Bar bar, boolean alone, Point start) {
  /** What every dragged time is a multiple of. */
  public static final long STEP = 15 * Millis.MINUTE;

  /** Where a bar was taken. */
  public enum Grip {
    NONE,
    START,
    MIDDLE,
    END
  }

  /** A place in the week view; the time of day lies between 00:00 and 24:00. */
  public record Point(int lane, long time) {}

  /** Takes what lies at the point; an end counts within {@code reach} of it. */
  public static Drag at(Week week, Point point, long reach, boolean alone) {
    Week.Bar bar = week.barAt(point.lane(), point.time(), reach).orElse(null);
    if (bar == null) {
      return new Drag(Grip.NONE, null, alone, point);
    }
    long time = point.lane() * Millis.DAY + point.time();
    long edge = Math.min(reach, (bar.to() - bar.from()) / 3);
    Grip grip =
        bar.hasEnd() && time >= bar.to() - edge
            ? Grip.END
            : bar.hasStart() && time <= bar.from() + edge ? Grip.START : Grip.MIDDLE;
    return new Drag(grip, bar, alone, point);
  }

  /** The days of the taken row that the drag changes. */
  public int days() {
    return bar == null ? 0 : alone ? 1 << bar.day() : bar.interval().days();
  }

  /** The interval if the drag ended here; empty if it would create or change nothing. */
  public Optional<Interval> to(Point end) {
    if (bar == null) {
      return created(end);
    }
    Interval taken = bar.interval().on(days());
    long shift = end.time() - start.time();
    // A row of several days keeps them while it is moved, however the pointer strays.
    if (grip != Grip.MIDDLE || Integer.bitCount(taken.days()) == 1) {
      shift += daysCrossed(end.lane()) * Millis.DAY;
    }
    return Optional.of(shifted(taken, grip, shift))
        .filter(changed -> !changed.equals(taken) && !end.equals(start));
  }

  /** Moves an interval or one of its ends, which lands on a step. It never turns inside out. */
  public static Interval shifted(Interval interval, Grip grip, long shift) {
    long from = interval.from();
    long end = from + interval.length();
    if (grip == Grip.START) {
      long earliest = end == Millis.DAY ? 0 : end - Millis.DAY + STEP;
      from = Math.max(earliest, Math.min(snap(from + shift), end - STEP));
    } else if (grip == Grip.END) {
      long latest = from == 0 ? Millis.DAY : from + Millis.DAY - STEP;
      end = Math.min(latest, Math.max(snap(end + shift), from + STEP));
    } else {
      from = snap(from + shift);
      end = from + interval.length();
    }
    return Interval.lasting(interval.days(), from, end - from);
  }

  /** Down and to the right gives the same hours on each day; down and to the left gives nights. */
  private Optional<Interval> created(Point pointer) {
    Point end = new Point(laneInReach(pointer.lane()), pointer.time());
    Point upper = end.lane() < start.lane() ? end : start;
    Point lower = end.lane() < start.lane() ? start : end;
    long from = snap(upper.time());
    long to = snap(lower.time());
    int days = (2 << lower.lane()) - (1 << upper.lane());
    if (from == to) {
      return Optional.empty();
    }
    if (to > from || upper.lane() == lower.lane()) {
      return Optional.of(new Interval(days, Math.min(from, to), Math.max(from, to)));
    }
    return Optional.of(Interval.lasting(days & ~(1 << lower.lane()), from, to + Millis.DAY - from))
        .filter(night -> night.from() != night.to());
  }

  /** Nothing is dragged between a weekday and the holiday. */
  private int laneInReach(int lane) {
    return start.lane() == DayNames.HOLIDAY ? DayNames.HOLIDAY : Math.min(lane, Week.DAYS - 1);
  }

  /** An end that is dragged from Sunday up to Monday, or back, goes the short way round. */
  private int daysCrossed(int lane) {
    int days = laneInReach(lane) - start.lane();
    return Math.abs(days) == Week.DAYS - 1 ? -Integer.signum(days) : days;
  }

  private static long snap(long time) {
    return Math.floorDiv(time + STEP / 2, STEP) * STEP;
  }
}
