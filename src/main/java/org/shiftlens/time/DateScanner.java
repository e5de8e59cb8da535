package org.shiftlens.time;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.shiftlens.text.Word;

/** Reads the date at a cursor. */
final class DateScanner {
  static final int NO_DAY = Integer.MIN_VALUE;

  /** Two-digit years from here on lie in the last century, as in Windows. */
  private static final int PIVOT_YEAR = 50;

  private static final int LAST_DUMMY_YEAR = 1904;
  private static final int FIRST_FAR_YEAR = 2099;

  private final TextCursor cursor;
  private final DateOrder order;
  private TimeText.OrderHint hint = TimeText.OrderHint.NONE;

  // Neighbouring cells mostly share their date, which then needs no calendar arithmetic.
  private int lastDate = -1;
  private int lastDay;

  /** The weekday that stands before the current date, or empty. */
  private String weekday = "";

  DateScanner(TextCursor cursor, DateOrder order) {
    this.cursor = cursor;
    this.order = order;
  }

  /** What the last date says of the order of day and month. */
  TimeText.OrderHint hint() {
    return hint;
  }

  /** The day counted from 1970-01-01, or {@link #NO_DAY}. */
  int scan() {
    hint = TimeText.OrderHint.NONE;
    weekday = "";
    if (cursor.atDigit()) {
      return startingWithNumber();
    }
    int start = cursor.position();
    if (skipWeekday()) {
      int day = cursor.atDigit() ? startingWithNumber() : startingWithMonth();
      if (day != NO_DAY || hint != TimeText.OrderHint.NONE) {
        return day;
      }
    }
    // "Mar" is a Tuesday in "mar 5 mai 2026" and March in "Mar 5 2026".
    cursor.moveTo(start);
    return startingWithMonth();
  }

  /** Takes a word, and says whether it was a weekday. */
  boolean skipWeekday() {
    String word = cursor.word();
    boolean found = Word.WEEKDAY.placeInContext(word) >= 0;
    if (found) {
      weekday = word;
      skipAny("-", Word.WEEKDAY_ENDING);
      skipAny(".,", Word.WITHIN_DATE);
      cursor.skip(".,-/");
    }
    return found;
  }

  private int startingWithMonth() {
    int month = Word.MONTH.placeOf(cursor.word()) + 1;
    cursor.skip(".,-/");
    int day = cursor.number();
    skipOrdinalEnding();
    cursor.skip(".,-/");
    return dayOf(year(), month, day);
  }

  private int startingWithNumber() {
    int first = cursor.number();
    int firstDigits = cursor.digits();
    char mark = cursor.peek();
    if (firstDigits == 8 && mark == 'T') {
      return dayOf(first / 10_000, first / 100 % 100, first % 100);
    }
    if (firstDigits > 2 && firstDigits != 4) {
      return NO_DAY;
    }
    boolean marked = (mark == '-' || mark == '.' || mark == '/') && cursor.take(mark);
    cursor.skipSpaces();
    if (!cursor.atDigit()) {
      return withMonthName(first, firstDigits, marked);
    }
    int second = cursor.number();
    if (!marked || cursor.digits() > 2 || !cursor.take(mark)) {
      return NO_DAY;
    }
    cursor.skipSpaces();
    if (firstDigits == 4) {
      return dayOf(first, second, cursor.number());
    }
    int year = year();
    return mark == '.' ? dayOf(year, second, first) : inEitherOrder(first, second, year, mark);
  }

  private int withMonthName(int first, int firstDigits, boolean marked) {
    skipOrdinalEnding();
    skipAny("", Word.WITHIN_DATE);
    cursor.skipSpaces();
    String word = cursor.word();
    int month = Word.MONTH.placeInContext(word) + 1;
    cursor.skip(".,-/");
    if (firstDigits == 4) {
      return dayOf(first, month, cursor.number());
    }
    skipAny("", Word.WITHIN_DATE);
    cursor.skipSpaces();
    int year = year();
    // "8 out 16" is no day in October.
    return marked || cursor.digits() == 4 || Word.MONTH.matches(word)
        ? dayOf(year, month, first)
        : NO_DAY;
  }

  private int inEitherOrder(int first, int second, int year, char mark) {
    boolean dayFirst = exists(year, second, first);
    boolean monthFirst = exists(year, first, second);
    if (dayFirst != monthFirst
        && isPlaceholder(year, Math.min(first, second), Math.max(first, second))) {
      // Programs spell these in their own order, whatever that of the real dates beside them.
      return dayFirst ? dayOf(year, second, first) : dayOf(year, first, second);
    }
    // 24-05-03 may also begin with its year, so such a date proves nothing.
    boolean provesNothing = mark == '-' && cursor.digits() == 2;
    if (dayFirst != monthFirst && !provesNothing) {
      hint = dayFirst ? TimeText.OrderHint.DAY_FIRST : TimeText.OrderHint.MONTH_FIRST;
    } else if ((dayFirst || monthFirst) && first != second && year > LAST_DUMMY_YEAR) {
      hint =
          dayFirst && monthFirst && !provesNothing
              ? byWeekday(first, second, year)
              : TimeText.OrderHint.EITHER;
    }
    return order == DateOrder.DMY ? dayOf(year, second, first) : dayOf(year, first, second);
  }

  /** The order in which alone the date falls on the weekday before it. */
  private TimeText.OrderHint byWeekday(int first, int second, int year) {
    boolean dayFirst = !weekday.isEmpty() && fallsOnWeekday(year, second, first);
    boolean monthFirst = !weekday.isEmpty() && fallsOnWeekday(year, first, second);
    if (dayFirst == monthFirst) {
      return TimeText.OrderHint.EITHER;
    }
    return dayFirst ? TimeText.OrderHint.DAY_FIRST : TimeText.OrderHint.MONTH_FIRST;
  }

  /** In any language that has the word. */
  private boolean fallsOnWeekday(int year, int month, int day) {
    int actual = LocalDate.of(year, month, day).getDayOfWeek().ordinal();
    return Word.WEEKDAY.placeOf(weekday) == actual
        || Word.WEEKDAY.inFurtherLanguages().stream()
            .anyMatch(days -> days.getOrDefault(weekday, -1) == actual);
  }

  /** Day zero of a spreadsheet or of Unix, or a far day that stands for "no end". */
  private boolean isPlaceholder(int year, int month, int day) {
    boolean endOfYear = month == 12 && day >= 30;
    // A year of 99 is also what remains of 1899 and 9999.
    return year <= LAST_DUMMY_YEAR
        || year >= FIRST_FAR_YEAR
        || (endOfYear && (year == 1969 || (year == 1999 && cursor.digits() == 2)));
  }

  private void skipOrdinalEnding() {
    int before = cursor.position();
    if (!Word.ORDINAL_ENDING.matches(cursor.word())) {
      cursor.moveTo(before);
    }
  }

  /** Takes marks and one of some words, or nothing. */
  private void skipAny(String marks, Word words) {
    int before = cursor.position();
    cursor.skip(marks);
    if (!words.matches(cursor.word())) {
      cursor.moveTo(before);
    }
  }

  /** Zero, which is no year, unless two or four digits follow that are not an hour. */
  private int year() {
    int year = cursor.number();
    if (cursor.digits() == 2 && cursor.peek() != ':') {
      return year + (year < PIVOT_YEAR ? 2000 : 1900);
    }
    return cursor.digits() == 4 ? year : 0;
  }

  private int dayOf(int year, int month, int day) {
    if (!exists(year, month, day)) {
      return NO_DAY;
    }
    int date = (year * 16 + month) * 32 + day;
    if (date != lastDate) {
      lastDate = date;
      lastDay = (int) LocalDate.of(year, month, day).toEpochDay();
    }
    return lastDay;
  }

  private static boolean exists(int year, int month, int day) {
    return year >= 1
        && month >= 1
        && month <= 12
        && day >= 1
        && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
  }
}
