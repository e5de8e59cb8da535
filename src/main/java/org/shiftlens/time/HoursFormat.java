package org.shiftlens.time;

import java.text.DecimalFormatSymbols;
import org.shiftlens.text.Language;

/** The two ways in which hours show, on screen and on paper. */
public enum HoursFormat {
  /** As 7:30. */
  MINUTES(Millis.MINUTE),
  /** As 7.50. */
  DECIMAL(Millis.HOUR / 100);

  private final long step;

  HoursFormat(long step) {
    this.step = step;
  }

  /** The milliseconds for which the last digit stands. */
  public long step() {
    return step;
  }

  /** To the nearest step; half a step goes away from zero. */
  public long round(long millis) {
    return Long.signum(millis) * ((Math.abs(millis) + step / 2) / step * step);
  }

  /** Rounded, but never {@code 0:00} for time that is there. */
  public String text(long millis) {
    long steps = Math.abs(round(millis)) / step;
    if (steps == 0 && millis != 0 && this == MINUTES) {
      return (millis < 0 ? "−" : "") + "0:00:" + twoDigits(Math.abs(millis) / Millis.SECOND);
    }
    long perHour = Millis.HOUR / step;
    long hours = steps / perHour;
    return (millis < 0 && steps > 0 ? "−" : "")
        + (hours < 1000 ? Long.toString(hours) : String.format(Language.locale(), "%,d", hours))
        + (this == MINUTES
            ? ':'
            : DecimalFormatSymbols.getInstance(Language.locale()).getDecimalSeparator())
        + twoDigits(steps % perHour);
  }

  /** With a plus before a gain, as a balance has it. */
  public String signed(long millis) {
    return (round(millis) > 0 ? "+" : "") + text(millis);
  }

  private static String twoDigits(long number) {
    return (number < 10 ? "0" : "") + number;
  }
}
