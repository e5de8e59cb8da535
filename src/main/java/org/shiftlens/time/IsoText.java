package org.shiftlens.time;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;

/**
 * The one machine-readable form of times: {@code yyyy-MM-dd HH:mm:ss}, with a fraction only where
 * there is one, and durations as decimal hours to four places. Writes ASCII straight into a buffer.
 */
public final class IsoText {
  /** No value takes more bytes than this. */
  public static final int LONGEST = 32;

  private static final long HOUR_TEN_THOUSANDTH = Millis.HOUR / 10_000;

  private IsoText() {}

  public static String of(long stamp) {
    byte[] buffer = new byte[LONGEST];
    return new String(buffer, 0, write(stamp, buffer, 0), StandardCharsets.US_ASCII);
  }

  public static String hours(long millis) {
    byte[] buffer = new byte[LONGEST];
    return new String(buffer, 0, writeHours(millis, buffer, 0), StandardCharsets.US_ASCII);
  }

  /** Writes a date, time or date-time stamp and gives the position after it. */
  public static int write(long stamp, byte[] out, int at) {
    long wall = Stamps.wall(stamp);
    Stamps.Kind kind = Stamps.kind(stamp);
    if (kind == Stamps.Kind.TIME) {
      return writeTime(Math.abs(wall), out, writeSign(wall, out, at));
    }
    int day = Millis.dayOf(wall);
    at = writeDate(day, out, at);
    if (kind == Stamps.Kind.DATE) {
      return at;
    }
    out[at] = ' ';
    return writeTime(wall - day * Millis.DAY, out, at + 1);
  }

  /** Writes decimal hours, halves rounded away from zero, and gives the position after them. */
  public static int writeHours(long millis, byte[] out, int at) {
    long units = (Math.abs(millis) + HOUR_TEN_THOUSANDTH / 2) / HOUR_TEN_THOUSANDTH;
    at = writeNumber(units / 10_000, out, units == 0 ? at : writeSign(millis, out, at));
    int fraction = (int) (units % 10_000);
    out[at] = '.';
    return writePair(fraction % 100, out, writePair(fraction / 100, out, at + 1));
  }

  private static int writeDate(int day, byte[] out, int at) {
    LocalDate date = LocalDate.ofEpochDay(day);
    writePair(date.getYear() % 100, out, writePair(date.getYear() / 100, out, at));
    out[at + 4] = '-';
    writePair(date.getMonthValue(), out, at + 5);
    out[at + 7] = '-';
    return writePair(date.getDayOfMonth(), out, at + 8);
  }

  private static int writeTime(long millis, byte[] out, int at) {
    long hours = millis / Millis.HOUR;
    int rest = (int) (millis - hours * Millis.HOUR);
    at = hours < 100 ? writePair((int) hours, out, at) : writeNumber(hours, out, at);
    out[at] = ':';
    writePair(rest / 60_000, out, at + 1);
    out[at + 3] = ':';
    at = writePair(rest / 1000 % 60, out, at + 4);
    int fraction = rest % 1000;
    if (fraction == 0) {
      return at;
    }
    out[at] = '.';
    out[at + 1] = (byte) ('0' + fraction / 100);
    return writePair(fraction % 100, out, at + 2);
  }

  private static int writeSign(long value, byte[] out, int at) {
    if (value < 0) {
      out[at++] = '-';
    }
    return at;
  }

  private static int writeNumber(long value, byte[] out, int at) {
    if (value >= 10) {
      at = writeNumber(value / 10, out, at);
    }
    out[at] = (byte) ('0' + value % 10);
    return at + 1;
  }

  private static int writePair(int value, byte[] out, int at) {
    out[at] = (byte) ('0' + value / 10);
    out[at + 1] = (byte) ('0' + value % 10);
    return at + 2;
  }
}
