package org.shiftlens.time;

/**
 * A date, a time or both, packed into one {@code long} as a file stated it, before any zone
 * applies.
 *
 * <p>The high bits hold wall-clock milliseconds, so stamps sort by the clock; the low bits hold the
 * kind and any offset. Years 1 to 9999 fit.
 */
public final class Stamps {
  /** What a stamp states. */
  public enum Kind {
    /** No time at all: the stamp carries a code, whose meaning is its owner's. */
    CODE,
    DATE,
    /** A time of day or a length of time; 24:00 and more are allowed, and so is less than zero. */
    TIME,
    DATE_TIME
  }

  private static final Kind[] KINDS = Kind.values();
  private static final int KIND_BITS = 2;
  private static final int OFFSET_BITS = 12;
  private static final int TAG_BITS = KIND_BITS + OFFSET_BITS;
  private static final int OFFSET_BIAS = 1 << (OFFSET_BITS - 1);

  private Stamps() {}

  public static long date(int day) {
    return pack(day * Millis.DAY, Kind.DATE);
  }

  public static long time(long millis) {
    return pack(millis, Kind.TIME);
  }

  public static long dateTime(long wall) {
    return pack(wall, Kind.DATE_TIME);
  }

  public static long dateTime(long wall, int offsetMinutes) {
    return dateTime(wall) | ((long) (offsetMinutes + OFFSET_BIAS) << KIND_BITS);
  }

  public static long code(int code) {
    return pack(code, Kind.CODE);
  }

  public static Kind kind(long stamp) {
    return KINDS[(int) stamp & ((1 << KIND_BITS) - 1)];
  }

  public static boolean isCode(long stamp) {
    return (stamp & ((1 << KIND_BITS) - 1)) == 0;
  }

  public static int codeOf(long stamp) {
    return (int) (stamp >> TAG_BITS);
  }

  /** Milliseconds since 1970-01-01 00:00 on the wall clock, or since midnight for a time. */
  public static long wall(long stamp) {
    return stamp >> TAG_BITS;
  }

  public static boolean hasOffset(long stamp) {
    return biasedOffset(stamp) != 0;
  }

  public static int offsetMinutes(long stamp) {
    return biasedOffset(stamp) - OFFSET_BIAS;
  }

  private static int biasedOffset(long stamp) {
    return (int) (stamp >> KIND_BITS) & ((1 << OFFSET_BITS) - 1);
  }

  private static long pack(long value, Kind kind) {
    return (value << TAG_BITS) | kind.ordinal();
  }
}
