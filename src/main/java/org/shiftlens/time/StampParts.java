package org.shiftlens.time;

import java.time.LocalDate;

/** The day and the time of day that {@link Stamps} state. */
public final class StampParts {
  private static final long START_OF_1905 = LocalDate.of(1905, 1, 1).toEpochDay() * Millis.DAY;

  private StampParts() {}

  /**
   * Whether it names a real day. Programs put a bare time on 1 January 1970, or near the first day
   * of an Excel calendar.
   */
  public static boolean hasDate(long stamp) {
    if (Stamps.kind(stamp) != Stamps.Kind.DATE_TIME) {
      return Stamps.kind(stamp) == Stamps.Kind.DATE;
    }
    long wall = Stamps.wall(stamp);
    return wall >= Millis.DAY || (wall < 0 && wall >= START_OF_1905);
  }

  /** Unlike {@link #hasDate}, it holds for those days too. */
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
