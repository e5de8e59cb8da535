package org.shiftlens.time;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Lengths of time in milliseconds, the unit of every instant and duration. */
public final class Millis {
  public static final long SECOND = 1000;
  public static final long MINUTE = 60 * SECOND;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;

  /** Stands for an instant or a duration that is absent. */
  public static final long NONE = Long.MIN_VALUE;

  private Millis() {}

  /** The day, counted from 1970-01-01, of a wall-clock time. */
  public static int dayOf(long wall) {
    return (int) Math.floorDiv(wall, DAY);
  }

  public static long timeOfDay(long wall) {
    return Math.floorMod(wall, DAY);
  }

  /** 0 for Monday to 6 for Sunday. */
  public static int weekday(int day) {
    return Math.floorMod(day + 3, 7);
  }

  public static long wallOf(LocalDateTime dateTime) {
    return dateTime.toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  public static LocalDateTime dateTimeOf(long wall) {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(wall), ZoneOffset.UTC);
  }
}
