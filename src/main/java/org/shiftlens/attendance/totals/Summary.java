package org.shiftlens.attendance.totals;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Measure;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.people.People;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** Totals by week, month, person, group or department. */
final class Summary {
  private static final Texts TEXTS = Texts.of(Summary.class);

  private final DayRows days;
  private final Departments departments;
  private final ListBy by;
  private final int[] rowOfDay;
  private final IntList firstDayRows = new IntArrayList();

  private Summary(DayRows days, Departments departments, ListBy by) {
    this.departments = departments;
    this.days = days;
    this.by = by;
    this.rowOfDay = new int[days.size()];
    if (by == ListBy.GROUP) {
      Identifiers identifiers = days.workforce().sheet().identifiers();
      gather(days::group, group -> group < 0 ? "" : People.order(identifiers.label(group)));
      return;
    }
    if (by == ListBy.DEPARTMENT) {
      gather(day -> departments.of(days.person(day)), department -> department);
      return;
    }
    int end = 0;
    for (int day = 0; day < rowOfDay.length; day++) {
      if (day == days.firstRow(days.person(day)) || days.day(day) >= end) {
        firstDayRows.add(day);
        end = endOfStretch(days.day(day));
      }
      rowOfDay[day] = firstDayRows.size() - 1;
    }
  }

  static Listing of(
      DayRows days, Departments departments, DayTotals totals, ListBy by, Progress progress) {
    return new Summary(days, departments, by).list(totals, progress);
  }

  private Listing list(DayTotals totals, Progress progress) {
    Table.Builder table = keys();
    for (Measure measure : DayTotals.MEASURES) {
      progress.report((double) DayTotals.MEASURES.indexOf(measure) / DayTotals.MEASURES.size());
      table.add(
          measure, measure.unit().column(totals.byLine(measure, rowOfDay, firstDayRows.size())));
    }
    return new Listing(table.build(), firstDayRows::getInt, day -> rowOfDay[day]);
  }

  private Table.Builder keys() {
    int size = firstDayRows.size();
    IntUnaryOperator firstDay = firstDayRows::getInt;
    if (by == ListBy.GROUP) {
      return new Table.Builder(by.label())
          .add(Heading.GROUP, Columns.groups(days, size, firstDay.andThen(days::group)));
    }
    if (by == ListBy.DEPARTMENT) {
      IntUnaryOperator department = firstDay.andThen(days::person).andThen(departments::of);
      return new Table.Builder(by.label())
          .add(Heading.DEPARTMENT, Columns.texts(size, department, departments::label));
    }
    Table.Builder table =
        Columns.startWithPerson(
            by.label(), days.people(), firstDayRows.intStream().map(days::person).toArray());
    IntUnaryOperator end = firstDay.andThen(days::day).andThen(this::endOfStretch);
    if (by == ListBy.WEEK) {
      table
          .add(TEXTS.get("week"), Columns.texts(size, end, Summary::weekBefore))
          .add(
              TEXTS.get(days.weekStart() == DayOfWeek.MONDAY ? "monday" : "weekFrom"),
              Columns.dates(size, row -> end.applyAsInt(row) - 7));
    } else if (by == ListBy.MONTH) {
      table.add(
          TEXTS.get("month"),
          Columns.texts(
              size, end, next -> YearMonth.from(LocalDate.ofEpochDay(next - 1L)).toString()));
    }
    return table;
  }

  /** Names the seven days before one after the ISO week that holds most of them. */
  private static String weekBefore(int day) {
    return LocalDate.ofEpochDay(day - 4L)
        .format(DateTimeFormatter.ISO_WEEK_DATE)
        .replaceFirst("-\\d$", "");
  }

  /** Makes a row for each key that some day has, in the given order. */
  private <C extends Comparable<C>> void gather(IntUnaryOperator keyOfDay, IntFunction<C> order) {
    Int2IntMap firstDayOfKey = new Int2IntOpenHashMap();
    IntStream.range(0, rowOfDay.length)
        .forEach(day -> firstDayOfKey.putIfAbsent(keyOfDay.applyAsInt(day), day));
    Int2IntMap rowOfKey = new Int2IntOpenHashMap();
    firstDayOfKey
        .keySet()
        .intStream()
        .mapToObj(key -> Map.entry(key, order.apply(key)))
        .sorted(Map.Entry.comparingByValue())
        .mapToInt(Map.Entry::getKey)
        .forEach(
            key -> {
              rowOfKey.put(key, firstDayRows.size());
              firstDayRows.add(firstDayOfKey.get(key));
            });
    Arrays.setAll(rowOfDay, day -> rowOfKey.get(keyOfDay.applyAsInt(day)));
  }

  /** The first day after the week or month that holds this one. */
  private int endOfStretch(int day) {
    return switch (by) {
      case WEEK -> Weekdays.startOfWeek(day, days.weekStart()) + 7;
      case MONTH ->
          (int)
              LocalDate.ofEpochDay(day).with(TemporalAdjusters.firstDayOfNextMonth()).toEpochDay();
      default -> Integer.MAX_VALUE;
    };
  }
}
