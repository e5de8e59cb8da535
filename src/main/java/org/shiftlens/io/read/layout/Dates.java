package org.shiftlens.io.read.layout;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Names;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.TimeText;

/** Finds days and months in headers, titles and names. */
final class Dates {
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+");
  private static final Pattern NUMERIC =
      Pattern.compile(
          "(?<![\\d.])(?:\\d{4}[-./]\\d\\d?[-./]\\d\\d?|\\d\\d?[-./]\\d\\d?[-./](?:\\d{4}|\\d\\d))(?!\\d)");
  private static final Pattern NUMERIC_MONTH =
      Pattern.compile(
          "(?<![\\d./])(?:(20\\d\\d)[-_./]?(0[1-9]|1[0-2])|(0?[1-9]|1[0-2])[-_./](20\\d\\d))(?!\\d)");

  /** A day as a header gives it. What it does not say is -1, and the month counts from 0. */
  record Day(int number, int month, int weekday) {}

  /** Where a title says that days begin; the day is 0 if it names only a month. */
  record Start(YearMonth month, int day) {}

  private Dates() {}

  static @Nullable LocalDate whole(String text, DateOrder order) {
    TimeText parser = new TimeText(order);
    long stamp =
        text.length() > 5 && parser.mayRead(text) ? parser.parse(text) : TimeText.UNREADABLE;
    return stamp != TimeText.UNREADABLE && StampParts.hasDate(stamp) && StampParts.clock(stamp) == 0
        ? LocalDate.ofEpochDay(StampParts.day(stamp))
        : null;
  }

  /**
   * Such as {@code 4}, {@code Mon 4th}, {@code 4 May}, {@code 04.05.} or {@code Monday}; else null.
   */
  static @Nullable Day day(String text) {
    if (text.isEmpty()
        || text.length() > 24
        || text.indexOf(':') >= 0
        || text.matches("\\d+[-,]\\d+|\\d+\\.\\d+")) {
      return null;
    }
    int number = -1;
    int month = -1;
    int weekday = -1;
    for (Matcher word = WORD.matcher(Names.fold(text)); word.find(); ) {
      String part = word.group();
      if (Character.isDigit(part.charAt(0))) {
        int value = part.length() > 2 ? 0 : Integer.parseInt(part);
        if (value < 1 || value > (number < 0 ? 31 : 12) || (number >= 0 && month >= 0)) {
          return null;
        }
        month = number < 0 ? month : value - 1;
        number = number < 0 ? value : number;
      } else if (number >= 0
          && Word.ORDINAL_ENDING.matches(part)
          && Character.isDigit(
              text.charAt(Math.max(0, Math.min(text.length(), word.start()) - 1)))) {
        continue;
      } else if (Word.WEEKDAY.placeInContext(part) >= 0 && weekday < 0) {
        weekday = Word.WEEKDAY.placeInContext(part);
      } else if (Word.MONTH.placeInContext(part) >= 0) {
        month = Word.MONTH.placeInContext(part);
      } else {
        return null;
      }
    }
    return number < 0 && (weekday < 0 || month >= 0) ? null : new Day(number, month, weekday);
  }

  /** From texts in the order in which they count. The year may stand in another than the month. */
  static Optional<Start> startIn(List<String> texts, @Nullable DateOrder order) {
    OptionalInt anyYear = texts.stream().flatMapToInt(text -> yearIn(text).stream()).findFirst();
    for (String text : texts) {
      Optional<Start> start = numeric(text, order).or(() -> named(text, anyYear));
      if (start.isPresent()) {
        return start;
      }
    }
    return Optional.empty();
  }

  static boolean isNumbered(String text) {
    Day day = day(text);
    return day != null && day.number() > 0;
  }

  static boolean namesMonth(String text) {
    return named(text, OptionalInt.of(2000)).isPresent() || NUMERIC_MONTH.matcher(text).find();
  }

  /** A date that reads two ways counts only if the order is known, or another date shows it. */
  private static Optional<Start> numeric(String text, @Nullable DateOrder chosen) {
    List<String> dates = NUMERIC.matcher(text).results().map(MatchResult::group).toList();
    if (!dates.isEmpty()) {
      List<LocalDate> readings =
          Stream.of(DateOrder.values())
              .filter(
                  order ->
                      order == chosen
                          || (chosen == null
                              && (order == DateOrder.DMY || !dates.get(0).contains("."))))
              .filter(order -> dates.stream().allMatch(date -> whole(date, order) != null))
              .map(order -> Objects.requireNonNull(whole(dates.get(0), order)))
              .distinct()
              .toList();
      return readings.size() == 1
          ? Optional.of(new Start(YearMonth.from(readings.get(0)), readings.get(0).getDayOfMonth()))
          : Optional.empty();
    }
    Matcher month = NUMERIC_MONTH.matcher(text);
    if (!month.find()) {
      return Optional.empty();
    }
    int group = month.group(1) != null ? 1 : 4;
    return Optional.of(
        new Start(
            YearMonth.of(
                Integer.parseInt(month.group(group)),
                Integer.parseInt(month.group(group == 1 ? 2 : 3))),
            0));
  }

  /**
   * Of several months the first; where they pass a New Year and only the last has a year, a year
   * earlier.
   */
  private static Optional<Start> named(String text, OptionalInt otherYear) {
    List<String> words = WORD.matcher(Names.fold(text)).results().map(MatchResult::group).toList();
    int[] at =
        IntStream.range(0, words.size())
            .filter(index -> Word.MONTH.placeOf(words.get(index)) >= 0)
            .toArray();
    // "Jan" and "April" are names too, so a month beside a year comes first.
    int[] dated =
        IntStream.of(at)
            .filter(
                index ->
                    IntStream.of(index - 1, index + 1)
                        .anyMatch(
                            next ->
                                next >= 0
                                    && next < words.size()
                                    && Character.isDigit(words.get(next).charAt(0))))
            .toArray();
    int[] months = dated.length > 0 ? dated : words.size() <= 2 ? at : new int[0];
    OptionalInt year = yearIn(text).isPresent() ? yearIn(text) : otherYear;
    if (months.length == 0 || year.isEmpty()) {
      return Optional.empty();
    }
    int first = Word.MONTH.placeOf(words.get(months[0]));
    boolean yearBefore =
        first > Word.MONTH.placeOf(words.get(months[months.length - 1]))
            && words.stream().filter(word -> word.matches("20\\d\\d")).count() == 1;
    int before =
        months[0]
            - (months[0] > 1 && Word.ORDINAL_ENDING.matches(words.get(months[0] - 1)) ? 2 : 1);
    boolean counts =
        before > 0
            && Phrase.of(words.get(before - 1)).says(Term.COUNTER, Term.GROUP, Term.ROTATION)
            && !Phrase.of(text).says(Term.START);
    int day =
        IntStream.of(counts ? -1 : before, months[0] + 1)
            .filter(
                index ->
                    index >= 0
                        && index < words.size()
                        && words.get(index).matches("[0-2]?\\d|3[01]"))
            .map(index -> Integer.parseInt(words.get(index)))
            .findFirst()
            .orElse(0);
    return Optional.of(
        new Start(YearMonth.of(year.getAsInt() - (yearBefore ? 1 : 0), first + 1), day));
  }

  private static OptionalInt yearIn(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(word -> word.matches("20\\d\\d"))
        .mapToInt(Integer::parseInt)
        .findFirst();
  }
}
