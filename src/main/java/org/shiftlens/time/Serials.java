package org.shiftlens.time;

/** Spreadsheet serials: days since the end of 1899, with the time of day as their fraction. */
public final class Serials {
  /** How many days later the serials of a workbook in the 1904 date system begin. */
  public static final int DAYS_TO_1904 = 1462;

  private static final int SERIAL_OF_1970 = 25_569;

  /** Spreadsheets count a 29 February 1900, so serials before this one are a day off. */
  private static final int SERIAL_OF_MARCH_1900 = 61;

  private Serials() {}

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
