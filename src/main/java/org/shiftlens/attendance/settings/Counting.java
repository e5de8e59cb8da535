package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.time.Zone;

/**
 * How times are counted.
 *
 * @param grace lateness up to this is none
 * @param roundTo the step to which starts and ends are rounded; zero for none
 * @param countEarly how long before the plan work still counts for the balance; null for all of it
 * @param countLate the same after the plan
 */
public record Counting(
    Duration grace,
    Duration roundTo,
    Rounding rounding,
    LocalTime nightFrom,
    LocalTime nightTo,
    @Nullable Duration countEarly,
    @Nullable Duration countLate) {
  public static final Counting DEFAULT =
      new Counting(
          Duration.ZERO,
          Duration.ZERO,
          Rounding.NEAREST,
          LocalTime.of(22, 0),
          LocalTime.of(6, 0),
          null,
          null);

  /** Which way starts and ends move. */
  public enum Rounding implements Choice {
    NEAREST,
    INWARD,
    OUTWARD
  }

  public Counting withGrace(Duration grace) {
    return new Counting(grace, roundTo, rounding, nightFrom, nightTo, countEarly, countLate);
  }

  public Counting withNight(LocalTime from, LocalTime to) {
    return new Counting(grace, roundTo, rounding, from, to, countEarly, countLate);
  }

  public Counting withLimits(@Nullable Duration early, @Nullable Duration late) {
    return new Counting(grace, roundTo, rounding, nightFrom, nightTo, early, late);
  }

  /** Whether some work before or after the plan does not count. */
  public boolean limitsWork() {
    return countEarly != null || countLate != null;
  }

  /** Rounds a record's start or end on the zone's clock. */
  public long round(long instant, boolean isStart, Zone zone) {
    if (roundTo.isZero()) {
      return instant;
    }
    long step = roundTo.toMillis();
    long past = Math.floorMod(zone.toWall(instant), step);
    boolean up =
        rounding == Rounding.NEAREST
            ? 2 * past >= step
            : past > 0 && isStart == (rounding == Rounding.INWARD);
    return instant - past + (up ? step : 0);
  }
}
