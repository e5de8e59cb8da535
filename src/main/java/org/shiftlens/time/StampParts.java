package org.shiftlens.time;

/** The day and the time of day that {@link Stamps} state. */
public final class StampParts {
  private StampParts() {}

  /** Unlike {@link Stamps#hasDate}, it holds for a date of any age, placeholders included. */
  public static boolean statesDay(long stamp) {
    return Stamps.kind(stamp) == Stamps.Kind.DATE || Stamps.kind(stamp) == Stamps.Kind.DATE_TIME;
  }

  public static int day(long stamp) {
    return Millis.dayOf(Stamps.wall(stamp));
  }

  /** The time since midnight. That of a bare time may be negative, or a day and more. */
  public static long clock(long stamp) {
    long wall = Stamps.wall(stamp);
    return Stamps.kind(stamp) == Stamps.Kind.TIME ? wall : Millis.timeOfDay(wall);
  }
}
