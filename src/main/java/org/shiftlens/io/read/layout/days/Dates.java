package org.shiftlens.io.read.layout.days;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Names;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.TimeText;

/** Finds days and months in cells and headers. */
public final class Dates {
  static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+");
  public static final Pattern NUMERIC =
      Pattern.compile(
          "(?<![\\d.])(?:\\d{4}[-./]\\d\\d?[-./]\\d\\d?|\\d\\d?[-./]\\d\\d?[-./](?:\\d{4}|\\d\\d))(?!\\d)");

  private static final Pattern RANGE_OR_DECIMAL =
      Pattern.compile("\\d+[-,]\\d+|\\d\\.\\d+|\\d+\\.\\d");
  private static final int LONGEST_DAY = 24;
  private static final int TUESDAY = 1;
  private static final int MARCH = 2;

  /** A day as a header gives it. What it does not say is -1; month and weekday count from 0. */
  public record Day(int number, int month, int weekday) {
    public Day on(int other) {
      return new Day(number, month, other);
    }

    public boolean isWeekday() {
      return number < 0;
    }
  }

  private Dates() {}

  public static @Nullable LocalDate whole(String text, DateOrder order) {
    TimeText parser = new TimeText(order);
    long stamp =
        text.length() > 5 && parser.mayRead(text) ? parser.parse(text) : TimeText.UNREADABLE;
    return stamp != TimeText.UNREADABLE && StampParts.hasDate(stamp) && StampParts.clock(stamp) == 0
        ? LocalDate.ofEpochDay(StampParts.day(stamp))
        : null;
  }

  public static boolean isWhole(String text) {
    return whole(text, DateOrder.DMY) != null || whole(text, DateOrder.MDY) != null;
  }

  /** Null unless it is a date that reads only one way. */
  public static @Nullable LocalDate unambiguous(String text) {
    List<LocalDate> readings =
        Stream.of(DateOrder.values())
            .map(order -> whole(text, order))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return readings.size() == 1 ? readings.get(0) : null;
  }

  public static boolean holdsDate(String text) {
    return NUMERIC.matcher(text).find();
  }

  public static @Nullable Day day(String text) {
    return day(text, DateOrder.DMY);
  }

  /**
   * Such as {@code 4}, {@code Mon 4th}, {@code 4 M}, {@code 4 May}, {@code 04.05.} or {@code
   * Monday}; else null.
   */
  public static @Nullable Day day(String text, DateOrder order) {
    if (text.isEmpty()
        || text.length() > LONGEST_DAY
        || text.indexOf(':') >= 0
        || RANGE_OR_DECIMAL.matcher(text).matches()) {
      return null;
    }
    IntList numbers = new IntArrayList();
    int month = -1;
    int weekday = -1;
    String folded = Names.fold(text);
    Matcher word = WORD.matcher(folded);
    while (word.find()) {
      String part = word.group();
      boolean glued = word.start() > 0 && Character.isDigit(folded.charAt(word.start() - 1));
      if (glued && Word.ORDINAL_ENDING.matches(part)) {
        continue;
      }
      if (Character.isDigit(part.charAt(0))) {
        numbers.add(part.length() > 2 ? 0 : Integer.parseInt(part));
      } else if (Word.WEEKDAY.placeInContext(part) >= 0
          && weekday < 0
          && (numbers.isEmpty() || Word.MONTH.placeOf(part) < 0)) {
        weekday = Word.WEEKDAY.placeInContext(part);
      } else if (Word.MONTH.placeInContext(part) >= 0) {
        month = Word.MONTH.placeInContext(part);
      } else if (!Word.WEEKDAY_ENDING.matches(part)
          && (glued
              || part.length() > 2
              || Word.HOURS.matches(part)
              || !folded.matches("\\d+\\W+\\p{L}+|\\p{L}\\s+\\d+"))) {
        return null;
      }
    }
    if (numbers.isEmpty()) {
      return weekday < 0 || month >= 0 ? null : new Day(-1, -1, weekday);
    }
    if (numbers.size() > (month < 0 ? 2 : 1)) {
      return null;
    }
    int at = numbers.size() == 2 && order == DateOrder.MDY && !text.contains(".") ? 1 : 0;
    int number = numbers.getInt(at);
    int ofNumber = numbers.size() == 2 ? numbers.getInt(1 - at) : 1;
    return number < 1 || number > 31 || ofNumber < 1 || ofNumber > 12
        ? null
        : new Day(number, numbers.size() == 2 ? ofNumber - 1 : month, weekday);
  }

  /** "Mar 5" is a Spanish Tuesday among other weekdays, and in March where all days have it. */
  public static List<Day> settled(List<Day> days) {
    boolean march =
        days.stream()
                    .filter(day -> day.weekday() == TUESDAY && day.month() < 0 && !day.isWeekday())
                    .map(day -> day.number() % 7)
                    .distinct()
                    .count()
                > 1
            && days.stream().allMatch(day -> day.weekday() == TUESDAY || day.weekday() < 0);
    boolean tuesdays =
        days.stream().filter(day -> day.weekday() >= 0 && day.month() < 0).count() * 2
            > days.size();
    return days.stream()
        .map(
            day ->
                tuesdays && day.month() == MARCH && day.weekday() < 0
                    ? new Day(day.number(), -1, TUESDAY)
                    : march && day.weekday() == TUESDAY ? new Day(day.number(), MARCH, -1) : day)
        .toList();
  }

  /** Its place in the week from 0, if a weekday is all that it says; else -1. */
  public static int weekday(String text) {
    Day day = text.isEmpty() || !Character.isLetter(text.charAt(0)) ? null : day(text);
    return day != null && day.isWeekday() ? day.weekday() : -1;
  }

  public static boolean isNumbered(String text) {
    return Stream.of(DateOrder.values())
        .map(order -> day(text, order))
        .anyMatch(day -> day != null && !day.isWeekday());
  }

  /** Its place in the year from 0, if a month and perhaps a year are all that it says; else -1. */
  public static int month(String text) {
    return Word.MONTH.placeInContext(Names.fold(text).replaceFirst("\\W*(20)?\\d\\d$|\\.$", ""));
  }

  public static boolean namesMonth(String text) {
    return Start.namesMonth(text);
  }
}
