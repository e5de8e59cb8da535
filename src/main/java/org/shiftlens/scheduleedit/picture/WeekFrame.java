package org.shiftlens.scheduleedit.picture;

import org.shiftlens.schedule.DayNames;
import org.shiftlens.scheduleedit.Drag;
import org.shiftlens.scheduleedit.Week;
import org.shiftlens.time.Millis;

/**
 * Where things lie in a week view of that size: a lane for each day and one for holidays, with a
 * track for each side, the days' names to the left and their hours to the right.
 */
public record WeekFrame(double width, double height, int tracks) {
  static final double LEFT = 64;
  static final double TOP = 20;
  static final double HOURS_WIDTH = 52;
  private static final double HOLIDAY_GAP = 5;
  private static final double MARGIN = 12;

  public double right() {
    return width - MARGIN - HOURS_WIDTH;
  }

  double laneHeight() {
    return Math.max(1, Math.floor((height - TOP - HOLIDAY_GAP - 4) / Week.LANES));
  }

  double laneTop(int lane) {
    return TOP + lane * laneHeight() + (lane == DayNames.HOLIDAY ? HOLIDAY_GAP : 0);
  }

  public double trackHeight() {
    return Math.floor((laneHeight() - 2 * padding() - (tracks - 1)) / tracks);
  }

  public double trackTop(int lane, int track) {
    return laneTop(lane) + padding() + track * (trackHeight() + 1);
  }

  public double x(long timeOfDay) {
    return Math.rint(LEFT + (right() - LEFT) * timeOfDay / Millis.DAY);
  }

  /** The time that so many pixels stand for. */
  public long timeOf(double pixels) {
    return Math.round(pixels / Math.max(1, right() - LEFT) * Millis.DAY);
  }

  /** Whether a drag can start there. */
  public boolean contains(double x, double y) {
    return x >= LEFT - 4
        && x <= right() + 4
        && y >= TOP
        && y < laneTop(DayNames.HOLIDAY) + laneHeight();
  }

  /** The nearest place, also for a pointer that has left the view. */
  public Drag.Point pointAt(double x, double y) {
    int lane =
        y >= laneTop(DayNames.HOLIDAY)
            ? DayNames.HOLIDAY
            : (int) Math.max(0, Math.min(Week.DAYS - 1, (y - TOP) / laneHeight()));
    return new Drag.Point(lane, Math.max(0, Math.min(Millis.DAY, timeOf(x - LEFT))));
  }

  public int trackAt(double y) {
    double within = (y - laneTop(pointAt(LEFT, y).lane())) / laneHeight();
    return (int) Math.max(0, Math.min(tracks - 1, within * tracks));
  }

  private double padding() {
    return Math.floor(laneHeight() * (tracks == 1 ? 0.16 : 0.08));
  }
}
