package org.shiftlens.time;

import java.time.LocalDate;

/**
 * A short cut through {@link TimeText} for what large exports hold: {@code 2024-06-05 07:30} and
 * {@code 05.06.2024 07:30}, with or without seconds, in this century.
 */
final class FixedDateTime {
  private static final int WITHOUT_SECONDS = 16;
  private static final int WITH_SECONDS = 19;
  private static final int CENTURY = 20;

  private static final int NO_PAIR = -1;

  /** The first day of each month from January 2000 to January 2100. */
  private static final int[] MONTH_STARTS = new int[100 * 12 + 1];

  static {
    for (int month = 0; month < MONTH_STARTS.length; month++) {
      MONTH_STARTS[month] = (int) LocalDate.of(2000 + month / 12, month % 12 + 1, 1).toEpochDay();
    }
  }

  private FixedDateTime() {}

  /** {@link TimeText#UNREADABLE} for any other text, which may be a date all the same. */
  static long parse(String text) {
    int length = text.length();
    if ((length != WITHOUT_SECONDS && length != WITH_SECONDS) || text.charAt(13) != ':') {
      return TimeText.UNREADABLE;
    }
    boolean iso = text.charAt(4) == '-' && text.charAt(7) == '-';
    boolean dotted = text.charAt(2) == '.' && text.charAt(5) == '.';
    if (!(iso || dotted)
        || (text.charAt(10) != ' ' && text.charAt(10) != 'T')
        || pair(text, iso ? 0 : 6) != CENTURY) {
      return TimeText.UNREADABLE;
    }
    int year = pair(text, iso ? 2 : 8);
    int month = pair(text, iso ? 5 : 3) - 1;
    int day = pair(text, iso ? 8 : 0) - 1;
    int hour = pair(text, 11);
    int minute = pair(text, 14);
    int second = length == WITHOUT_SECONDS ? 0 : text.charAt(16) == ':' ? pair(text, 17) : NO_PAIR;
    if ((year | month | day | hour | minute | second) < 0
        || month > 11
        || hour > 23
        || minute > 59
        || second > 59) {
      return TimeText.UNREADABLE;
    }
    int epochDay = MONTH_STARTS[year * 12 + month] + day;
    return epochDay < MONTH_STARTS[year * 12 + month + 1]
        ? Stamps.dateTime(
            epochDay * Millis.DAY + ((hour * 60 + minute) * 60 + second) * Millis.SECOND)
        : TimeText.UNREADABLE;
  }

  private static int pair(String text, int at) {
    char tens = (char) (text.charAt(at) - '0');
    char ones = (char) (text.charAt(at + 1) - '0');
    return tens > 9 || ones > 9 ? NO_PAIR : tens * 10 + ones;
  }
}
