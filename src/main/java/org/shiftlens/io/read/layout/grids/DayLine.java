package org.shiftlens.io.read.layout.grids;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.layout.Labels;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.days.Dates;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.Serials;
import org.shiftlens.time.StampParts;

/**
 * A row of a grid that names its days.
 *
 * @param columns where each day begins
 * @param days empty if the cells are whole dates
 * @param dates empty unless they are
 */
record DayLine(int row, int[] columns, List<Dates.Day> days, List<LocalDate> dates) {
  /** A grid may leave out a weekend and a holiday. */
  private static final int LONGEST_STEP = 5;

  private static final int MOST_LABELS = 12;

  /** What is left of a date from 2009 to 2064 in a cell that lost its format. */
  private static final Pattern SERIAL = Pattern.compile("[45]\\d{4}");

  /** The first run of days in a row, from a column on. Pointing at it makes any length enough. */
  static @Nullable DayLine in(
      SheetCells sheet, int row, int firstColumn, boolean pointed, @Nullable DateOrder chosen) {
    int[] filled =
        IntStream.of(sheet.filled(row)).filter(column -> column >= firstColumn).toArray();
    List<DateOrder> orders = chosen == null ? List.of(DateOrder.values()) : List.of(chosen);
    for (int first = 0; first < Math.min(filled.length, pointed ? 1 : MOST_LABELS); first++) {
      int[] rest = Arrays.copyOfRange(filled, first, filled.length);
      DayLine dated =
          longest(orders.stream().map(order -> ofDates(sheet, row, rest, order, pointed)));
      if (dated.columns.length >= (pointed ? 1 : 2)) {
        return dated;
      }
      DayLine numbered = longest(orders.stream().map(order -> ofDays(sheet, row, rest, order)));
      if (numbered.columns.length >= (pointed ? 1 : 3)) {
        return numbered;
      }
    }
    return null;
  }

  /** A workbook may show the same dates once as weekdays and once as numbers. */
  boolean standsAgainIn(SheetCells sheet, int other) {
    return !dates.isEmpty()
        && columns.length > 2
        && sheet.texts(other, columns).equals(sheet.texts(row, columns));
  }

  boolean hasOnlyWeekdays() {
    return !days.isEmpty() && days.get(0).isWeekday();
  }

  int first() {
    return columns[0];
  }

  int end() {
    return endOf(columns.length - 1);
  }

  /** The column after a day's last. */
  int endOf(int day) {
    int last = columns.length - 1;
    int before = day == 0 ? Integer.MAX_VALUE : columns[day] - columns[day - 1];
    int width =
        day < last
            ? Math.min(
                columns[day + 1] - columns[day],
                day == 0 ? before : Math.max(before, columns[1] - columns[0]))
            : last == 0 ? 1 : Math.min(before, columns[1] - columns[0]);
    return columns[day] + width;
  }

  /** With the weekdays that another row gives. */
  DayLine withWeekdaysIn(SheetCells sheet, int other) {
    int[] weekdays =
        IntStream.of(columns).map(column -> Dates.weekday(sheet.at(other, column))).toArray();
    if (days.isEmpty()
        || 2 * IntStream.of(weekdays).filter(weekday -> weekday >= 0).distinct().count()
            <= Math.min(7, days.size())) {
      return this;
    }
    return new DayLine(
        row,
        columns,
        IntStream.range(0, days.size()).mapToObj(at -> days.get(at).on(weekdays[at])).toList(),
        dates);
  }

  private static DayLine longest(Stream<DayLine> lines) {
    return lines
        .reduce((best, next) -> next.columns.length > best.columns.length ? next : best)
        .orElseThrow();
  }

  private static DayLine ofDates(
      SheetCells sheet, int row, int[] filled, DateOrder order, boolean pointed) {
    IntList columns = new IntArrayList();
    List<LocalDate> dates = new ArrayList<>();
    boolean serials =
        filled.length > 2
            && IntStream.of(filled)
                .limit(3)
                .allMatch(column -> SERIAL.matcher(sheet.at(row, column)).matches());
    for (int column : filled) {
      String text = sheet.at(row, column).replace('\n', ' ');
      LocalDate date =
          serials && SERIAL.matcher(text).matches()
              ? LocalDate.ofEpochDay(StampParts.day(Serials.stampOf(Integer.parseInt(text))))
              : Dates.whole(text, order);
      if (date == null && !dates.isEmpty() && isBetweenWeeks(sheet.at(row, column))) {
        continue;
      }
      long step =
          date == null
              ? -1
              : dates.isEmpty() ? 1 : date.toEpochDay() - dates.get(dates.size() - 1).toEpochDay();
      if (date == null || step < 0 || step > (dates.size() > 1 || pointed ? 21 : LONGEST_STEP)) {
        break;
      }
      if (step > 0) {
        columns.add(column);
        dates.add(date);
      }
    }
    return new DayLine(row, columns.toIntArray(), List.of(), dates);
  }

  private static DayLine ofDays(SheetCells sheet, int row, int[] filled, DateOrder order) {
    IntList columns = new IntArrayList();
    List<Dates.Day> days = new ArrayList<>();
    for (int column : filled) {
      Dates.Day day = Dates.day(sheet.at(row, column), order);
      Dates.Day before = days.isEmpty() ? null : days.get(days.size() - 1);
      if (before != null
          && (day == null
              ? isBetweenWeeks(sheet.at(row, column))
              : day.equals(before) && (day.weekday() >= 0 || day.month() >= 0))) {
        continue;
      }
      if (day == null || (before != null && !follows(before, day))) {
        break;
      }
      columns.add(column);
      days.add(day);
    }
    return new DayLine(row, columns.toIntArray(), Dates.settled(days), List.of());
  }

  /** A week's total, its number, or the names again. */
  private static boolean isBetweenWeeks(String text) {
    return Labels.isSum(text)
        || Phrase.of(text).says(Term.COUNTER, Term.DURATION, Term.TOTAL, Term.NAME);
  }

  private static boolean follows(Dates.Day before, Dates.Day day) {
    if (before.isWeekday() || day.isWeekday()) {
      int step = Math.floorMod(day.weekday() - before.weekday(), 7);
      return before.number() == day.number() && step > 0 && step <= 3;
    }
    int step = day.number() - before.number();
    return (step > 0
            && step < LONGEST_STEP
            && (day.month() == before.month() || (day.weekday() < 0) != (before.weekday() < 0)))
        || (before.number() >= 26 && day.number() < LONGEST_STEP);
  }
}
