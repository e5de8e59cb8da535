package org.shiftlens.io.read.layout;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateOrder;

/**
 * A row of a grid that names its days.
 *
 * @param columns where each day begins
 * @param dates null unless the cells are whole dates
 */
record DayLine(int row, int[] columns, List<Dates.Day> days, @Nullable List<LocalDate> dates) {
  /** A grid may leave out a weekend and a holiday. */
  private static final int LONGEST_STEP = 4;

  /** The longest run of days in a row, from a column on. Pointing at it makes any length enough. */
  static @Nullable DayLine in(
      SheetCells sheet, int row, int firstColumn, boolean pointed, @Nullable DateOrder chosen) {
    int[] filled =
        IntStream.of(sheet.filled(row)).filter(column -> column >= firstColumn).toArray();
    for (int first = 0; first < Math.min(filled.length, pointed ? 1 : 12); first++) {
      DayLine best = null;
      for (DateOrder order : chosen == null ? List.of(DateOrder.values()) : List.of(chosen)) {
        DayLine line = ofDates(sheet, row, Arrays.copyOfRange(filled, first, filled.length), order);
        best = best == null || line.columns.length > best.columns.length ? line : best;
      }
      if (best != null && best.columns.length >= (pointed ? 1 : 2)) {
        return best;
      }
      DayLine line = ofDays(sheet, row, Arrays.copyOfRange(filled, first, filled.length));
      if (line.columns.length >= (pointed ? 1 : 3)) {
        return line;
      }
    }
    return null;
  }

  boolean hasOnlyWeekdays() {
    return dates == null && days.get(0).number() < 0;
  }

  /** The column after a day's last. */
  int endOf(int day) {
    return day + 1 < columns.length
        ? Math.min(columns[day + 1], columns[day] + width())
        : columns[day] + width();
  }

  private int width() {
    return IntStream.range(1, columns.length)
        .map(day -> columns[day] - columns[day - 1])
        .min()
        .orElse(1);
  }

  /** With the weekdays that a row beside it gives. */
  DayLine withWeekdaysIn(SheetCells sheet, int other) {
    List<Dates.Day> named =
        IntStream.of(columns)
            .mapToObj(column -> Dates.day(sheet.at(other, column)))
            .filter(day -> day != null && day.number() < 0)
            .toList();
    return dates != null || named.size() < days.size()
        ? this
        : new DayLine(
            row,
            columns,
            IntStream.range(0, days.size())
                .mapToObj(
                    at ->
                        new Dates.Day(
                            days.get(at).number(), days.get(at).month(), named.get(at).weekday()))
                .toList(),
            null);
  }

  /**
   * The dates from a start on, with null for a day that its month lacks. Empty if the weekdays fit
   * neither that month nor a turn into it.
   */
  Optional<List<@Nullable LocalDate>> datesFrom(Dates.Start start) {
    if (hasOnlyWeekdays()) {
      if (start.day() == 0
          || !start.month().isValidDay(start.day())
          || start.month().atDay(start.day()).getDayOfWeek().ordinal() != days.get(0).weekday()) {
        return Optional.empty();
      }
      List<@Nullable LocalDate> week = new ArrayList<>();
      LocalDate date = start.month().atDay(start.day());
      for (int at = 0; at < days.size(); at++) {
        date =
            date.plusDays(
                at == 0
                    ? 0
                    : Math.floorMod(days.get(at).weekday() - days.get(at - 1).weekday(), 7));
        week.add(date);
      }
      return Optional.of(week);
    }
    Dates.Day first = days.get(0);
    int turn =
        IntStream.range(1, days.size())
            .filter(at -> days.get(at).number() < days.get(at - 1).number())
            .findFirst()
            .orElse(days.size());
    YearMonth month =
        first.month() >= 0
            ? start
                .month()
                .plusMonths(
                    Math.floorMod(first.month() + 1 - start.month().getMonthValue() + 6, 12) - 6L)
            : start.day() > first.number() + 14 ? start.month().plusMonths(1) : start.month();
    boolean leadsIn = start.day() == 0 && first.month() < 0 && 2 * turn < days.size();
    return (turn == days.size() || first.month() >= 0 || start.day() > 0
            ? Stream.of(month)
            : leadsIn
                ? Stream.of(month.minusMonths(1), month)
                : Stream.of(month, month.minusMonths(1)))
        .map(this::datesIn)
        .filter(this::fitsWeekdays)
        .findFirst();
  }

  private List<@Nullable LocalDate> datesIn(YearMonth first) {
    List<@Nullable LocalDate> found = new ArrayList<>();
    YearMonth month = first;
    for (int at = 0; at < days.size(); at++) {
      month =
          at > 0 && days.get(at).number() < days.get(at - 1).number() ? month.plusMonths(1) : month;
      found.add(
          month.isValidDay(days.get(at).number()) ? month.atDay(days.get(at).number()) : null);
    }
    return found;
  }

  /** A short name may be another language's, as Spanish "ma" is, so most of them must fit. */
  private boolean fitsWeekdays(List<@Nullable LocalDate> found) {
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

  private static DayLine ofDates(SheetCells sheet, int row, int[] filled, DateOrder order) {
    IntList columns = new IntArrayList();
    List<LocalDate> dates = new ArrayList<>();
    for (int column : filled) {
      LocalDate date = Dates.whole(sheet.at(row, column).replace('\n', ' '), order);
      long step =
          date == null
              ? -1
              : dates.isEmpty() ? 1 : date.toEpochDay() - dates.get(dates.size() - 1).toEpochDay();
      if (date == null && !dates.isEmpty() && Labels.isSum(sheet.at(row, column))) {
        continue;
      }
      if (date == null || step < 0 || step > LONGEST_STEP) {
        break;
      }
      if (step > 0) {
        columns.add(column);
        dates.add(date);
      }
    }
    return new DayLine(row, columns.toIntArray(), List.of(), dates);
  }

  private static DayLine ofDays(SheetCells sheet, int row, int[] filled) {
    IntList columns = new IntArrayList();
    List<Dates.Day> days = new ArrayList<>();
    for (int column : filled) {
      Dates.Day day = Dates.day(sheet.at(row, column));
      if (day == null && !days.isEmpty() && Labels.isSum(sheet.at(row, column))) {
        continue;
      }
      if (day == null || (!days.isEmpty() && !follows(days.get(days.size() - 1), day))) {
        break;
      }
      columns.add(column);
      days.add(day);
    }
    return new DayLine(row, columns.toIntArray(), days, null);
  }

  /** Bare numbers step by one, or over a weekend. */
  private static boolean follows(Dates.Day before, Dates.Day day) {
    if (before.number() < 0 || day.number() < 0) {
      return before.number() == day.number()
          && Math.floorMod(day.weekday() - before.weekday(), 7) <= 3
          && day.weekday() != before.weekday();
    }
    int step = day.number() - before.number();
    return (step > 0 && step <= LONGEST_STEP)
        || (before.number() >= 26 && day.number() <= LONGEST_STEP);
  }
}
