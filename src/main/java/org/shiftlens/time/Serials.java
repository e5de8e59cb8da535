package org.shiftlens.time;

/** Spreadsheet serials: days since the end of 1899, with the time of day as their fraction. */
public final class Serials {
  /** How many days later the serials of a workbook in the 1904 date system begin. */
  public static final int DAYS_TO_1904 = 1462;

  private static final int SERIAL_OF_1970 = 25_569;

  /** Spreadsheets count a 29 February 1900, so serials before this one are a day off. */
  private static final int SERIAL_OF_MARCH_1900 = 61;

  private static final int MOST_WHOLE_DIGITS = 6;
  private static final long FINEST = 100_000_000_000L;

  private Serials() {}

  /** The value of a serial in digits, to well within a millisecond, and much faster than Java's. */
  public static double parse(char[] digits, int length) {
    long value = 0;
    long scale = 0;
    for (int i = 0; i < length; i++) {
      char c = digits[i];
      if (c == '.' && scale == 0) {
        scale = 1;
      } else if (c < '0' || c > '9' || (scale == 0 && i > MOST_WHOLE_DIGITS)) {
        return Double.parseDouble(new String(digits, 0, length));
      } else if (scale < FINEST) {
        value = value * 10 + c - '0';
        scale *= 10;
      }
    }
    return (double) value / Math.max(1, scale);
  }

  /** The wall-clock time of a serial, rounded to the second. */
  public static long wallOf(double serial) {
    int missingDay = serial < SERIAL_OF_MARCH_1900 ? 1 : 0;
    return toSecond((serial + missingDay - SERIAL_OF_1970) * Millis.DAY);
  }

  /** A date if the serial has no time of day, and otherwise a date-time. */
  public static long stampOf(double serial) {
    long wall = wallOf(serial);
    return Millis.timeOfDay(wall) == 0 ? Stamps.date(Millis.dayOf(wall)) : Stamps.dateTime(wall);
  }

  /** Milliseconds rounded to a whole second, since what is finer in a serial is noise. */
  public static long toSecond(double millis) {
    return Math.round(millis / Millis.SECOND) * Millis.SECOND;
  }
}
