package org.shiftlens.time;

/** The day and the time of day that {@link Stamps} state. */
public final class StampParts {
  private StampParts() {}

  /** Whether it names a real day. Programs give a bare time a date no later than 1 January 1970. */
  public static boolean hasDate(long stamp) {
    Stamps.Kind kind = Stamps.kind(stamp);
    return kind == Stamps.Kind.DATE
        || (kind == Stamps.Kind.DATE_TIME && Stamps.wall(stamp) >= Millis.DAY);
  }

  /** Unlike {@link #hasDate}, it holds for a date of any age, placeholders included. */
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
