package org.shiftlens.time;

import java.time.LocalDate;

/** The dates that programs write where they have none. */
public final class Placeholders {
  private static final int LAST_DAY_BEFORE_EXCEL = (int) LocalDate.of(1900, 1, 1).toEpochDay();
  private static final int FIRST_DAY_OF_MAC_EXCEL = (int) LocalDate.of(1904, 1, 1).toEpochDay();
  private static final int FIRST_DAY_OF_LAST_YEAR = (int) LocalDate.of(9999, 1, 1).toEpochDay();

  private Placeholders() {}

  /**
   * Whether it lies on the first day of Unix's or an Excel calendar, or before Excel's. Such a date
   * stands for an empty cell, or carries a bare time.
   */
  public static boolean isDayZero(long stamp) {
    if (!StampParts.statesDay(stamp) || Stamps.wall(stamp) >= Millis.DAY) {
      return false;
    }
    int day = StampParts.day(stamp);
    return day == 0 || day == FIRST_DAY_OF_MAC_EXCEL || day <= LAST_DAY_BEFORE_EXCEL;
  }

  /** Whether it is a day zero, or lies in the year 9999, which stands for "not yet". */
  public static boolean isAny(long stamp) {
    return isDayZero(stamp)
        || (StampParts.statesDay(stamp)
            && Stamps.wall(stamp) >= FIRST_DAY_OF_LAST_YEAR * Millis.DAY);
  }
}
