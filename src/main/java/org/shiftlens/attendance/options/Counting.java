package org.shiftlens.attendance.options;

import java.time.Duration;
import java.time.LocalTime;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Zone;

/**
 * How times are counted.
 *
 * @param grace lateness up to this is none
 * @param roundTo the step to which starts and ends are rounded; zero for none
 */
public record Counting(
    Duration grace, Duration roundTo, Rounding rounding, LocalTime nightFrom, LocalTime nightTo) {
  public static final Counting DEFAULT =
      new Counting(
          Duration.ZERO, Duration.ZERO, Rounding.NEAREST, LocalTime.of(22, 0), LocalTime.of(6, 0));

  /** Which way starts and ends move. */
  public enum Rounding implements Choice {
    NEAREST,
    INWARD,
    OUTWARD
  }

  public Counting withGrace(Duration grace) {
    return new Counting(grace, roundTo, rounding, nightFrom, nightTo);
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

  public void check(SettingsCheck check) {
    Limits.check(check, AttendanceField.GRACE, grace, Limits.DAY);
    check.that(
        roundTo.isZero()
            || (roundTo.toMillis() > 0 && Limits.HOUR.toMillis() % roundTo.toMillis() == 0),
        AttendanceField.ROUND,
        Texts.of(Counting.class).get("roundStep"));
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.GRACE, Long.toString(grace.toMinutes()))
        .add(AttendanceField.ROUND, Limits.minutes(roundTo))
        .add(AttendanceField.ROUNDING, roundTo.isZero() ? "" : rounding.label())
        .add(AttendanceField.NIGHT_FROM, nightFrom.toString())
        .add(AttendanceField.NIGHT_TO, nightTo.toString());
  }
}
