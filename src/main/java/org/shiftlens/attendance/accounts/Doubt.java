package org.shiftlens.attendance.accounts;

/** A reason to ask before a month is closed, in a sentence that says how many. */
public record Doubt(Kind kind, String message) {
  /**
   * Each is accepted by itself, so that a script which passes over findings still stops at half a
   * month.
   */
  public enum Kind {
    FINDINGS,
    BAD_RECORDS,
    PERIOD,
    DAYS,
    NIGHTS,
    EARLIER,
    PEOPLE,
    BOOKINGS,
    DIFFERENCES
  }
}
