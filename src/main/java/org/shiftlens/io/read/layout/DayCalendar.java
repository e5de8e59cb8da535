package org.shiftlens.io.read.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.io.read.layout.days.NumberedWeeks;
import org.shiftlens.io.read.layout.days.Start;
import org.shiftlens.table.Place;

/** Gives dates to days that are only numbers or weekdays, block after block of one sheet. */
public final class DayCalendar {
  /** Numbers that fall by more than this begin the next month. */
  private static final int TURN = 14;

  private final Sheet source;
  private @Nullable LocalDate last;

  public DayCalendar(Sheet source) {
    this.source = source;
  }

  /**
   * With an empty text for a day that its month lacks. The block's own titles count first, then the
   * block before it, the names of sheet and file, and the user's word. If none settles it, the
   * month is asked for, and the dates are of no meaning.
   */
  public List<String> datesOf(List<Dates.Day> days, List<String> titles, Place where) {
    List<String> around =
        Stream.concat(
                titles.stream(),
                Stream.of(source.place().sheet(), SourceName.stemOf(source.place())))
            .toList();
    List<Start> own = startsIn(titles, around, days.get(0));
    List<Start> starts =
        !own.isEmpty()
            ? own
            : last != null
                ? List.of(after(last, days.get(0)))
                : startsIn(around, around, days.get(0));
    YearMonth given = source.choices().month();
    Optional<List<@Nullable LocalDate>> dates =
        from(starts, days)
            .or(
                () ->
                    own.isEmpty() || last == null
                        ? Optional.empty()
                        : from(List.of(after(last, days.get(0))), days))
            .or(
                () ->
                    given == null || days.get(0).isWeekday()
                        ? Optional.empty()
                        : Optional.of(inMonths(given, days)).filter(found -> fit(found, days)));
    if (dates.isEmpty()) {
      boolean named =
          days.stream().anyMatch(day -> day.weekday() >= 0) && (!starts.isEmpty() || given != null);
      source
          .unfolded()
          .ask(
              Imported.Topic.MONTH,
              named ? "layout.weekdays" : "layout.noMonth",
              where.describe(),
              starts.isEmpty() ? String.valueOf(given) : starts.get(0).month().toString());
      return IntStream.range(0, days.size())
          .mapToObj(day -> LocalDate.of(2000, 1, 1).plusDays(day).toString())
          .toList();
    }
    last = dates.get().stream().filter(Objects::nonNull).reduce((first, next) -> next).orElse(last);
    return dates.get().stream().map(date -> date == null ? "" : date.toString()).toList();
  }

  /** Days that name their month need only a year. */
  private List<Start> startsIn(List<String> titles, List<String> around, Dates.Day first) {
    OptionalInt year =
        last != null && Start.yearIn(titles).isEmpty()
            ? OptionalInt.of(last.getYear())
            : Start.yearIn(around);
    List<String> texts =
        Stream.concat(titles.stream(), year.stream().mapToObj(Integer::toString)).toList();
    List<Start> named = Start.allIn(texts, source.choices().dateOrder());
    boolean open =
        first.isWeekday()
            ? named.stream().allMatch(start -> start.day() == 0)
            : named.isEmpty() && first.month() < 0 && last == null;
    List<Start> starts = open ? NumberedWeeks.in(texts).map(List::of).orElse(named) : named;
    return !starts.isEmpty() || first.month() < 0 || year.isEmpty() || last != null
        ? starts
        : List.of(Start.of(YearMonth.of(year.getAsInt(), first.month() + 1)));
  }

  /** A block that begins again, as the next person's does, lies in the same month. */
  private static Start after(LocalDate last, Dates.Day first) {
    if (first.isWeekday()) {
      return Start.of(
          last.with(TemporalAdjusters.next(DayOfWeek.of(first.weekday() + 1))), Start.Sense.FIRST);
    }
    return new Start(
        YearMonth.from(last).plusMonths(first.number() + TURN < last.getDayOfMonth() ? 1 : 0),
        first.number(),
        Start.Sense.FIRST);
  }

  /** A title that names the very first day is surest, and a lone date least sure. */
  private static Optional<List<@Nullable LocalDate>> from(
      List<Start> starts, List<Dates.Day> days) {
    Dates.Day first = days.get(0);
    List<Start> exact =
        starts.stream()
            .filter(
                start ->
                    start.sense() != Start.Sense.LAST
                        && (first.isWeekday()
                            ? start
                                .date()
                                .filter(date -> date.getDayOfWeek().ordinal() == first.weekday())
                                .isPresent()
                            : start.day() == first.number()))
            .toList();
    boolean twofold =
        exact.stream().filter(start -> start.sense() == Start.Sense.DOUBTFUL).count() > 1;
    Stream<Start> others =
        starts.stream()
            .filter(
                start ->
                    start.sense() != Start.Sense.DOUBTFUL
                        && (start.day() > 0 || !first.isWeekday()))
            .sorted(Comparator.comparing(start -> start.sense() == Start.Sense.LONE));
    return Stream.concat(twofold ? Stream.empty() : exact.stream(), others)
        .findFirst()
        .flatMap(
            start ->
                first.isWeekday()
                    ? start.date().map(date -> inWeek(date, start.sense(), days))
                    : inMonthOf(start, days));
  }

  private static List<@Nullable LocalDate> inWeek(
      LocalDate named, Start.Sense sense, List<Dates.Day> days) {
    int[] steps = new int[days.size()];
    for (int at = 1; at < steps.length; at++) {
      steps[at] =
          steps[at - 1] + Math.floorMod(days.get(at).weekday() - days.get(at - 1).weekday(), 7);
    }
    DayOfWeek opening = DayOfWeek.of(days.get(0).weekday() + 1);
    boolean ahead =
        sense == Start.Sense.FIRST
            && (days.size() == 1
                || (named.getDayOfWeek() == DayOfWeek.MONDAY && opening != DayOfWeek.SUNDAY));
    LocalDate first =
        ahead
            ? named.with(TemporalAdjusters.nextOrSame(opening))
            : sense == Start.Sense.LAST
                ? named
                    .with(TemporalAdjusters.previousOrSame(opening.plus(steps[steps.length - 1])))
                    .minusDays(steps[steps.length - 1])
                : named
                    .plusDays(
                        sense == Start.Sense.FIRST && named.getDayOfWeek() == DayOfWeek.SUNDAY
                            ? 1
                            : 0)
                    .with(TemporalAdjusters.previousOrSame(opening));
    return IntStream.of(steps).<@Nullable LocalDate>mapToObj(first::plusDays).toList();
  }

  /**
   * Days from the 21st to the 20th may begin or end in the month that is named. Only weekdays tell.
   */
  private static Optional<List<@Nullable LocalDate>> inMonthOf(Start start, List<Dates.Day> days) {
    Dates.Day first = days.get(0);
    YearMonth month = start.month();
    int[] turns = IntStream.range(1, days.size()).filter(at -> turns(days, at)).toArray();
    List<YearMonth> possible;
    if (first.month() >= 0) {
      possible =
          List.of(
              month.plusMonths(
                  Math.floorMod(first.month() + 1 - month.getMonthValue() + 6, 12) - 6L));
    } else if (start.day() > 0 && start.sense() != Start.Sense.LONE) {
      possible =
          List.of(
              month.plusMonths(
                  start.sense() == Start.Sense.LAST
                      ? -turns.length
                      : start.day() > first.number() + TURN ? 1 : 0));
    } else if (turns.length == 0 || first.number() <= 4 || start.day() == first.number()) {
      possible = List.of(month);
    } else {
      boolean whole = turns.length > 1 || days.get(days.size() - 1).number() >= 26;
      possible = whole ? List.of(month.minusMonths(1)) : List.of(month, month.minusMonths(1));
    }
    List<List<@Nullable LocalDate>> fitting =
        possible.stream()
            .map(each -> inMonths(each, days))
            .filter(
                found ->
                    fit(found, days)
                        && (possible.size() == 1
                            || (!found.contains(null) && isUnbroken(found, turns[0], days))))
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /** Where no day is left out elsewhere, the number before a turn is its month's last. */
  private static boolean isUnbroken(
      List<@Nullable LocalDate> found, int turn, List<Dates.Day> days) {
    boolean gaps =
        days.size() < 7
            || IntStream.range(1, days.size())
                .anyMatch(at -> days.get(at).number() > days.get(at - 1).number() + 1);
    return gaps || Objects.requireNonNull(found.get(turn - 1)).plusDays(1).equals(found.get(turn));
  }

  private static boolean turns(List<Dates.Day> days, int at) {
    return days.get(at).number() + TURN < days.get(at - 1).number();
  }

  private static List<@Nullable LocalDate> inMonths(YearMonth first, List<Dates.Day> days) {
    List<@Nullable LocalDate> found = new ArrayList<>();
    YearMonth month = first;
    for (int at = 0; at < days.size(); at++) {
      Dates.Day day = days.get(at);
      int step =
          day.month() >= 0
              ? Math.floorMod(day.month() + 1 - month.getMonthValue() + 6, 12) - 6
              : at > 0 && turns(days, at) ? 1 : 0;
      month = month.plusMonths(step);
      found.add(month.isValidDay(day.number()) ? month.atDay(day.number()) : null);
    }
    return found;
  }

  /** A short name may be another language's, as Spanish "ma" is, so most of them must fit. */
  private static boolean fit(List<@Nullable LocalDate> found, List<Dates.Day> days) {
    int votes = 0;
    for (int at = 0; at < days.size(); at++) {
      LocalDate date = found.get(at);
      votes +=
          date == null || days.get(at).weekday() < 0
              ? 0
              : date.getDayOfWeek().ordinal() == days.get(at).weekday() ? 1 : -1;
    }
    return votes >= 0;
  }
}
