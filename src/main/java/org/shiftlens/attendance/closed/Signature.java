package org.shiftlens.attendance.closed;

import java.time.LocalDate;
import java.time.ZoneId;

/** Who did something, and on which day. */
public record Signature(String by, LocalDate on) {
  /** With today's date on the project's clock. */
  public static Signature today(String by, ZoneId zone) {
    return new Signature(by.strip(), LocalDate.now(zone));
  }

  /** The name under which the user is logged in. */
  public static String usualName() {
    return System.getProperty("user.name", "");
  }
}
