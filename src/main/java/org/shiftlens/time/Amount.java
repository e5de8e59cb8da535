package org.shiftlens.time;

import java.time.LocalDate;

/**
 * A length of time that is not negative. Months and days are steps in the calendar, so a day from
 * noon ends at noon even when the clocks change; the rest is elapsed time.
 */
public record Amount(int months, int days, long millis) {
  public static final Amount ZERO = new Amount(0, 0, 0);

  /**
   * Reads ISO 8601, such as {@code P3D}, or English or German words, such as {@code 1 h 30 min}.
   *
   * @throws Refusal naming the cause, if the text is neither
   */
  public static Amount parse(String text) {
    return AmountParser.parse(text);
  }

  /** A month from 31 January ends on the last of February, so later may give earlier. */
  public long after(long instant, Zone zone) {
    return step(instant, 1, zone) + millis;
  }

  public long before(long instant, Zone zone) {
    return step(instant, -1, zone) - millis;
  }

  private long step(long instant, long direction, Zone zone) {
    if (months == 0 && days == 0) {
      // Going by the wall clock would move a repeated time to its first pass.
      return instant;
    }
    long wall = zone.toWall(instant);
    if (months != 0) {
      long day =
          LocalDate.ofEpochDay(Millis.dayOf(wall)).plusMonths(direction * months).toEpochDay();
      wall = day * Millis.DAY + Millis.timeOfDay(wall);
    }
    return zone.toInstant(wall + direction * days * Millis.DAY);
  }
}
