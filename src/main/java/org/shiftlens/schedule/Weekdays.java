package org.shiftlens.schedule;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import org.shiftlens.text.Language;
import org.shiftlens.time.Millis;

/** Weeks, which start on the day that the project says. */
public final class Weekdays {
  private Weekdays() {}

  /** The first day of the week that holds a day. */
  public static int startOfWeek(int day, DayOfWeek weekStart) {
    return day - Math.floorMod(Millis.weekday(day) - weekStart.ordinal(), 7);
  }

  public static String nameOf(DayOfWeek day) {
    return day.getDisplayName(TextStyle.FULL, Language.locale());
  }
}
