package org.shiftlens.attendance.totals;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Names;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

/**
 * What the overview shows beside each day's mark.
 *
 * @param missing for each day of the period, over the people shown; so is {@code outside}
 * @param people those shown, in order
 * @param balances of each of them
 */
public record Overview(
    Listings listings, long[] missing, long[] outside, int[] people, long[] balances) {
  /**
   * Shows the people whose name, department or group holds the text, and, if asked, who have a
   * finding.
   */
  public static Overview of(
      Listings listings, String search, boolean onlyWithFindings, Progress progress) {
    DayRows days = listings.days();
    int firstDay = days.period().firstDay();
    long[] missing = new long[days.period().dayCount()];
    long[] outside = new long[missing.length];
    IntList people = new IntArrayList();
    LongList balances = new LongArrayList();
    String wanted = Names.fold(search);
    for (int person = 0; person < days.people().count(); person++) {
      progress.report((double) person / days.people().count());
      int first = days.firstRow(person);
      int end = days.firstRow(person + 1);
      if (first == end
          || (!wanted.isEmpty() && !matches(listings, person, wanted))
          || (onlyWithFindings
              && days.rows(person)
                  .mapToObj(row -> Mark.of(days, row))
                  .allMatch(mark -> mark == Mark.FINE || mark == Mark.LEAVE))) {
        continue;
      }
      long balance = 0;
      for (int row = first; row < end; row++) {
        missing[days.day(row) - firstDay] += days.get(Figure.MISSING, row);
        outside[days.day(row) - firstDay] += days.get(Figure.OUTSIDE, row);
        balance += days.get(Figure.BALANCE, row);
      }
      people.add(person);
      balances.add(balance);
    }
    return new Overview(listings, missing, outside, people.toIntArray(), balances.toLongArray());
  }

  public DayRows days() {
    return listings.days();
  }

  /** The days of the people shown. */
  public Listed listed(Progress progress) {
    int[] rows = Arrays.stream(people).flatMap(days()::rows).toArray();
    return new Listed(listings.get(ListBy.DAY, progress).table(), rows, true);
  }

  public int dayAt(int column) {
    return days().period().firstDay() + column;
  }

  /** The counted day in a cell, or -1. */
  public int dayRowAt(int line, int column) {
    return days().rowOf(people[line], dayAt(column));
  }

  /** The top of the chart's scale: a round number of hours that holds these days' bars. */
  public long scaleHours(int firstColumn, int endColumn) {
    long tallest =
        IntStream.range(firstColumn, endColumn)
            .mapToLong(column -> Math.max(missing[column], outside[column]))
            .max()
            .orElse(0);
    for (long power = 1; ; power *= 10) {
      for (long step : List.of(2L, 4L, 6L, 10L)) {
        if (step * power * Millis.HOUR >= tallest) {
          return step * power;
        }
      }
    }
  }

  private static boolean matches(Listings listings, int person, String wanted) {
    DayRows days = listings.days();
    Stream<String> groups =
        days.rows(person)
            .map(days::group)
            .distinct()
            .filter(group -> group >= 0)
            .mapToObj(days.workforce().sheet().identifiers()::label);
    return Stream.concat(
            Stream.of(
                days.people().name(person),
                listings.departments().name(listings.departments().of(person))),
            groups)
        .anyMatch(name -> Names.fold(name).contains(wanted));
  }
}
