package org.shiftlens.time;

import org.shiftlens.text.Word;

/**
 * Reads dates and times as people and programs spell them, in any language that we know. It reads
 * only what is a date or time by itself: {@code 0730} and {@code 7.30} are not. One instance serves
 * one thread.
 */
public final class TimeText {
  /** What {@link #parse} gives for any other text, and for a date that does not exist. */
  public static final long UNREADABLE = Stamps.code(0);

  /** What a date such as 03/05/2024 says of the order of day and month. */
  public enum OrderHint {
    /** Its meaning does not depend on the order. */
    NONE,
    /** It exists in either order. */
    EITHER,
    DAY_FIRST,
    MONTH_FIRST
  }

  private static final int LONGEST = 80;
  private static final int NO_OFFSET = Integer.MIN_VALUE;
  private static final int MOST_OFFSET_MINUTES = 14 * 60;
  private static final long END_OF_9999 = 253_402_300_800_000L;

  private final TextCursor cursor = new TextCursor();
  private final DateScanner dates;
  private OrderHint hint = OrderHint.NONE;

  /** The order applies to dates with slashes or dashes; dotted dates are day first. */
  public TimeText(DateOrder order) {
    dates = new DateScanner(cursor, order);
  }

  /** The {@link Stamps stamp} that a trimmed text states, or {@link #UNREADABLE}. */
  public long parse(String text) {
    hint = OrderHint.NONE;
    long fixed = parseUsual(text);
    return fixed != UNREADABLE ? fixed : parseAnyForm(text);
  }

  /** As {@link #parse}, but only for the two forms that large exports hold, and with no hint. */
  public static long parseUsual(String text) {
    return FixedDateTime.parse(text);
  }

  /** A quick test that most names, identifiers and numbers fail, and no date or time. */
  public boolean mayRead(String text) {
    cursor.start(text);
    String word = cursor.word();
    if (!word.isEmpty()) {
      return Word.MONTH.matches(word) || Word.WEEKDAY.placeInContext(word) >= 0;
    }
    cursor.number();
    return !cursor.atEnd();
  }

  private long parseAnyForm(String text) {
    if (text.isEmpty() || text.length() > LONGEST) {
      return UNREADABLE;
    }
    cursor.start(text);
    int day = dates.scan();
    if (day == DateScanner.NO_DAY && dates.hint() == OrderHint.NONE) {
      cursor.moveTo(0);
      return startingWithTime();
    }
    long stamp = afterDate(day == DateScanner.NO_DAY ? 0 : day);
    if (stamp != UNREADABLE) {
      hint = dates.hint();
    }
    return day == DateScanner.NO_DAY ? UNREADABLE : stamp;
  }

  /** What the last text said of the order, even if it was unreadable in this one. */
  public OrderHint hint() {
    return hint;
  }

  private long startingWithTime() {
    boolean negative = cursor.take('-');
    long time = time(false);
    if (time == Millis.NONE) {
      return UNREADABLE;
    }
    if (cursor.atEnd()) {
      return Stamps.time(negative ? -time : time);
    }
    cursor.skip(",");
    int day = dates.scan();
    if (negative || !cursor.atEnd() || time >= Millis.DAY) {
      return UNREADABLE;
    }
    hint = dates.hint();
    return day == DateScanner.NO_DAY ? UNREADABLE : Stamps.dateTime(day * Millis.DAY + time);
  }

  private long afterDate(int day) {
    if (cursor.atEnd()) {
      return Stamps.date(day);
    }
    int endOfDate = cursor.position();
    cursor.skipSpaces();
    if (!cursor.atDigit() && !takeIsoMark()) {
      cursor.skip(",(");
      if (isWeekdayAfterDash()) {
        return Stamps.date(day);
      }
      if (!cursor.atDigit()) {
        int before = cursor.position();
        String word = cursor.word();
        cursor.moveTo(before);
        boolean weekday = dates.skipWeekday();
        cursor.skip(".,)");
        if (weekday && cursor.atEnd()) {
          return Stamps.date(day);
        }
        boolean dash = word.isEmpty() && cursor.position() > endOfDate && cursor.take('-');
        if (!weekday && !dash && !Word.BEFORE_TIME.matches(word)) {
          return UNREADABLE;
        }
        // As in "a las 8:00".
        if (Character.isLetter(cursor.peek()) && !Word.BEFORE_TIME.matches(cursor.word())) {
          return UNREADABLE;
        }
        cursor.skipSpaces();
      }
    } else if (cursor.position() < endOfDate + 1) {
      return UNREADABLE;
    }
    long time = time(true);
    long wall = day * Millis.DAY + time;
    if (time == Millis.NONE || time > Millis.DAY || wall >= END_OF_9999) {
      return UNREADABLE;
    }
    if (cursor.atEnd()) {
      return Stamps.dateTime(wall);
    }
    int offset = offsetMinutes();
    return offset == NO_OFFSET ? UNREADABLE : Stamps.dateTime(wall, offset);
  }

  private boolean isWeekdayAfterDash() {
    int before = cursor.position();
    cursor.skip("-–");
    boolean found = cursor.position() > before && dates.skipWeekday();
    cursor.skip(".");
    if (found && cursor.atEnd()) {
      return true;
    }
    cursor.moveTo(before);
    return false;
  }

  /** The T before a time, which is not that of "Tuesday". */
  private boolean takeIsoMark() {
    int before = cursor.position();
    if (cursor.take('T') && cursor.atDigit()) {
      return true;
    }
    cursor.moveTo(before);
    return false;
  }

  /** Beside a date, or before "Uhr" or "pm", a time needs no colon. */
  private long time(boolean besideDate) {
    int hours = cursor.number();
    int digits = cursor.digits();
    char mark = cursor.peek();
    long rest = 0;
    if (digits == 0 || digits > 6) {
      return Millis.NONE;
    } else if (besideDate && digits <= 2 && cursor.take('h')) {
      // As in 8h30.
      rest = cursor.atDigit() ? millisOf(cursor.pair(), 0) : 0;
      return rest == Millis.NONE ? rest : hours * Millis.HOUR + rest;
    } else if (mark == ':' || mark == '.') {
      rest = minutesAndSeconds(mark);
    } else if (besideDate && (digits == 4 || digits == 6)) {
      int clock = digits == 4 ? hours * 100 : hours;
      hours = clock / 10_000;
      rest = millisOf(clock / 100 % 100, clock % 100);
    }
    if (rest == Millis.NONE) {
      return Millis.NONE;
    }
    boolean plain = mark == ':' || (besideDate && (mark == '.' || digits >= 4));
    int endOfDigits = cursor.position();
    if (!cursor.atEnd()) {
      String suffix = suffix();
      int half = Word.AM_PM.placeOf(suffix);
      if (half >= 0) {
        return twelveHour(hours, half == 1, rest);
      }
      // "7.50 h" is more likely a decimal than a time on the clock.
      if (Word.OCLOCK.matches(suffix)
          ? plain || hours <= 24
          : plain && Word.AFTER_TIME.matches(suffix)) {
        return hours * Millis.HOUR + rest;
      }
      cursor.moveTo(endOfDigits);
    }
    return plain ? hours * Millis.HOUR + rest : Millis.NONE;
  }

  private static long twelveHour(int hours, boolean afternoon, long rest) {
    if (hours > 12) {
      return afternoon && hours < 24 ? hours * Millis.HOUR + rest : Millis.NONE;
    }
    return (hours % 12 + (afternoon ? 12 : 0)) * Millis.HOUR + rest;
  }

  /** The word after a time, with "a.m." as "am". */
  private String suffix() {
    cursor.skipSpaces();
    String word = cursor.word();
    if (word.length() == 1 && Word.AM_PM.matches(word)) {
      cursor.skip(".");
      String rest = cursor.word();
      cursor.take('.');
      return word + rest;
    }
    return word;
  }

  private long minutesAndSeconds(char mark) {
    cursor.take(mark);
    int minutes = cursor.pair();
    if (!cursor.take(mark)) {
      return millisOf(minutes, 0);
    }
    long millis = millisOf(minutes, cursor.pair());
    if (millis != Millis.NONE && (cursor.take('.') || cursor.take(','))) {
      long fraction = cursor.number() * Millis.SECOND;
      for (int digit = 0; digit < cursor.digits(); digit++) {
        fraction /= 10;
      }
      return millis + fraction;
    }
    return millis;
  }

  private static long millisOf(int minutes, int seconds) {
    return minutes < 0 || minutes > 59 || seconds < 0 || seconds > 59
        ? Millis.NONE
        : minutes * Millis.MINUTE + seconds * Millis.SECOND;
  }

  /** The offset that fills the rest of the text. */
  private int offsetMinutes() {
    cursor.skipSpaces();
    String name = cursor.word();
    int hoursEast = name.isEmpty() ? 0 : Word.ZONE.placeOf(name);
    int offset = hoursEast < 0 ? NO_OFFSET : hoursEast * 60;
    boolean west = cursor.take('-');
    if (offset == 0 && (west || cursor.take('+'))) {
      offset = offsetAmount();
      offset = west && offset != NO_OFFSET ? -offset : offset;
    } else if (west || name.isEmpty()) {
      return NO_OFFSET;
    }
    cursor.skipSpaces();
    // A zone's name after the offset, as in +02:00[Europe/Berlin], adds nothing to it.
    return cursor.atEnd() || cursor.peek() == '[' ? offset : NO_OFFSET;
  }

  private int offsetAmount() {
    int number = cursor.number();
    int digits = cursor.digits();
    int hours = digits == 4 ? number / 100 : number;
    int minutes = digits == 4 ? number % 100 : cursor.take(':') ? cursor.pair() : 0;
    boolean valid = digits > 0 && digits <= 4 && minutes >= 0 && minutes < 60;
    return valid && hours * 60 + minutes <= MOST_OFFSET_MINUTES ? hours * 60 + minutes : NO_OFFSET;
  }
}
