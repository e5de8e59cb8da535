package org.shiftlens.io.read.layout.days;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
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

/**
 * What a title says of when its days are.
 *
 * @param day 0 if it names only a month
 * @param sense how its day is meant
 */
public record Start(YearMonth month, int day, Sense sense) {
  /** How a title's day is meant. */
  public enum Sense {
    /** The first of a period. */
    FIRST,
    /** As in "Week ending". */
    LAST,
    /** A date alone, which may also be the day of printing. */
    LONE,
    /** One of the two readings of a date such as 5/4/2026. */
    DOUBTFUL
  }

  private static final Pattern NUMERIC_MONTH =
      Pattern.compile(
          "(?<![\\d./])(?:(20\\d\\d)[-_./]?(0[1-9]|1[0-2])|(0?[1-9]|1[0-2])[-_./ ](20\\d\\d))(?![-./]?\\d)");
  private static final Pattern PRINTED =
      Pattern.compile("(?i)" + Word.PRINTED.pattern() + "\\D{0,12}\\d.*");

  public static Start of(YearMonth month) {
    return new Start(month, 0, Sense.FIRST);
  }

  public static Start of(LocalDate date, Sense sense) {
    return new Start(YearMonth.from(date), date.getDayOfMonth(), sense);
  }

  /** From texts in the order in which they count. The year may stand in another than the month. */
  public static List<Start> allIn(List<String> titles, @Nullable DateOrder order) {
    List<String> texts =
        titles.stream().map(title -> PRINTED.matcher(title).replaceFirst("")).toList();
    OptionalInt year = yearIn(texts);
    return texts.stream()
        .flatMap(
            text ->
                Stream.of(
                        dated(text, order).stream(),
                        numbered(text).stream(),
                        named(text, year).stream())
                    .flatMap(each -> each))
        .toList();
  }

  public static OptionalInt yearIn(List<String> texts) {
    return texts.stream()
        .flatMap(text -> Dates.WORD.matcher(text).results())
        .map(MatchResult::group)
        .filter(word -> word.matches("20\\d\\d"))
        .mapToInt(Integer::parseInt)
        .findFirst();
  }

  static boolean namesMonth(String text) {
    return named(text, OptionalInt.of(2000)).isPresent() || numbered(text).isPresent();
  }

  /** Empty for a month alone, and for a day that its month lacks. */
  public Optional<LocalDate> date() {
    return day > 0 && month.isValidDay(day) ? Optional.of(month.atDay(day)) : Optional.empty();
  }

  /** Of a period's two readings, the one that is no longer than two months counts. */
  private static List<Start> dated(String text, @Nullable DateOrder chosen) {
    List<String> dates = Dates.NUMERIC.matcher(text).results().map(MatchResult::group).toList();
    List<List<LocalDate>> readings =
        Stream.of(DateOrder.values())
            .filter(order -> !dates.isEmpty() && (chosen == null || order == chosen))
            .map(
                order ->
                    dates.stream()
                        .map(date -> Dates.whole(date, order))
                        .filter(Objects::nonNull)
                        .toList())
            .filter(read -> read.size() == dates.size())
            .distinct()
            .toList();
    List<List<LocalDate>> brief =
        readings.stream()
            .filter(read -> read.get(read.size() - 1).isBefore(read.get(0).plusMonths(2)))
            .toList();
    List<LocalDate> firsts =
        (brief.isEmpty() ? readings : brief).stream().map(read -> read.get(0)).distinct().toList();
    Sense sense = firsts.size() > 1 ? Sense.DOUBTFUL : senseOf(text, dates.size() > 1);
    return firsts.stream().map(first -> of(first, sense)).toList();
  }

  private static Optional<Start> numbered(String text) {
    Matcher month = NUMERIC_MONTH.matcher(Dates.NUMERIC.matcher(text).replaceAll(""));
    if (!month.find() || (month.group().contains(" ") && !Phrase.of(text).says(Term.MONTH))) {
      return Optional.empty();
    }
    int group = month.group(1) != null ? 1 : 4;
    return Optional.of(
        of(
            YearMonth.of(
                Integer.parseInt(month.group(group)),
                Integer.parseInt(month.group(group == 1 ? 2 : 3)))));
  }

  /**
   * Of several months the first; where they pass a New Year and only the last has a year, a year
   * earlier.
   */
  private static Optional<Start> named(String text, OptionalInt otherYear) {
    List<String> words =
        Dates.WORD
            .matcher(Names.fold(text))
            .results()
            .map(MatchResult::group)
            .filter(word -> !Word.WITHIN_DATE.matches(word))
            .toList();
    IntFunction<String> word = at -> at >= 0 && at < words.size() ? words.get(at) : "";
    IntPredicate isNumber = at -> word.apply(at).matches("\\d+");
    int[] all =
        IntStream.range(0, words.size())
            .filter(at -> Word.MONTH.placeInContext(words.get(at)) >= 0)
            .toArray();
    // "Jan" and "April" are names too, so a month beside a number or a caption comes first.
    int[] sure =
        IntStream.of(all)
            .filter(
                at ->
                    isNumber.test(at - 1)
                        || isNumber.test(at + 1)
                        || Phrase.of(word.apply(at - 1)).says(Term.MONTH))
            .toArray();
    int[] months =
        sure.length > 0
            ? sure
            : IntStream.of(all)
                .filter(
                    at ->
                        Word.MONTH.placeOf(words.get(at)) >= 0
                            && !text.contains(":")
                            && (words.size() <= 2 || at == 0 || at == words.size() - 1))
                .toArray();
    if (months.length == 0) {
      return Optional.empty();
    }
    int at = months[0];
    boolean shortYear = words.size() == 2 && at == 0 && word.apply(1).matches("[2-4]\\d");
    OptionalInt year =
        shortYear
            ? OptionalInt.of(2000 + Integer.parseInt(word.apply(1)))
            : IntStream.concat(yearIn(List.of(text)).stream(), otherYear.stream()).findFirst();
    int first = Word.MONTH.placeInContext(words.get(at));
    boolean yearBefore =
        first > Word.MONTH.placeInContext(words.get(months[months.length - 1]))
            && words.stream().filter(each -> each.matches("20\\d\\d")).count() == 1;
    int day = shortYear ? 0 : dayBeside(at, word);
    boolean period = months.length > 1 || text.matches(".*\\d\\w{0,2}\\.? ?[-–] ?\\d.*");
    return year.stream()
        .mapToObj(
            each ->
                new Start(
                    YearMonth.of(each - (yearBefore ? 1 : 0), first + 1),
                    day,
                    day == 0 ? Sense.FIRST : senseOf(text, period)))
        .findFirst();
  }

  /** In "4 - 10 May" the first; in "Week 19 May" none. */
  private static int dayBeside(int month, IntFunction<String> word) {
    IntPredicate isDay = at -> word.apply(at).matches("[0-2]?\\d|3[01]");
    IntUnaryOperator before =
        at ->
            Word.ORDINAL_ENDING.matches(word.apply(at - 1)) || Word.TO.matches(word.apply(at - 1))
                ? at - 2
                : at - 1;
    IntPredicate counts =
        at ->
            Phrase.of(word.apply(at - 1)).says(Term.COUNTER, Term.GROUP, Term.ROTATION, Term.WARD);
    int near = before.applyAsInt(month);
    int far = isDay.test(near) ? before.applyAsInt(near) : -1;
    return IntStream.of(counts.test(far) ? -1 : far, counts.test(near) ? -1 : near, month + 1)
        .filter(isDay)
        .map(at -> Integer.parseInt(word.apply(at)))
        .findFirst()
        .orElse(0);
  }

  private static Sense senseOf(String text, boolean period) {
    Phrase words = Phrase.of(text);
    return period || words.says(Term.START, Term.STARTING)
        ? Sense.FIRST
        : words.says(Term.END, Term.ENDING) ? Sense.LAST : Sense.LONE;
  }
}
