package org.shiftlens.timeline.layout;

import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** The instants in view, from the left edge of the plot to its right, and its width in pixels. */
public record TimeScale(long from, long to, double width) {
  static final long SHORTEST = 5 * Millis.MINUTE;

  public long length() {
    return to - from;
  }

  public long middle() {
    return from + length() / 2;
  }

  public double x(long instant) {
    return (double) (instant - from) * width / length();
  }

  /** The whole pixel of an instant, kept inside the plot. */
  public double pixel(long instant) {
    return Math.rint(Math.max(0, Math.min(width, x(instant))));
  }

  public long instantAt(double x) {
    return from + millis(x);
  }

  public long millis(double pixels) {
    return Math.round(pixels * length() / width);
  }

  public double pixels(long millis) {
    return (double) millis * width / length();
  }

  public boolean shows(long start, long end) {
    return start < to && Math.max(end, start + 1) > from;
  }

  /** The days of which any part is in view. */
  public DateRange days(Zone zone) {
    return DateRange.ofDays(zone.dayOf(from), zone.dayOf(to - 1));
  }

  public TimeScale showing(long start, long end) {
    return new TimeScale(start, end, width);
  }

  public TimeScale showing(DateRange days, Zone zone) {
    return showing(zone.startOf(days.firstDay()), zone.startOf(days.lastDay() + 1));
  }

  public TimeScale withWidth(double pixels) {
    return new TimeScale(from, to, Math.max(1, pixels));
  }

  public TimeScale shifted(long millis) {
    return showing(from + millis, to + millis);
  }

  /** Magnified by the factor, with the instant at {@code x} staying where it is. */
  public TimeScale zoomed(double factor, double x, long longest) {
    long length = Math.max(SHORTEST, Math.min(longest, Math.round(length() / factor)));
    long start = instantAt(x) - Math.round(length * x / width);
    return showing(start, start + length);
  }

  /** The given share of the way to another scale. An instant that both put at one x stays there. */
  public TimeScale towards(TimeScale end, double share) {
    return end.showing(
        from + Math.round((end.from - from) * share), to + Math.round((end.to - to) * share));
  }
}
