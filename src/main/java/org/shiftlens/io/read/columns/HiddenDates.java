package org.shiftlens.io.read.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.shiftlens.table.Column;
import org.shiftlens.table.Names;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Word;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/**
 * Judges the dates behind cells that show only a time. They are stale if the table shows the day of
 * its rows and any of them contradicts it. Otherwise they stay, since they may be the only ones.
 */
final class HiddenDates {
  private static final int YEAR = 366;

  /** Headers of the row's own day, unlike "Date of birth" or "Exported on". */
  private static final Pattern DAY_HEADER =
      Pattern.compile("(" + Word.DAY_HEADER.pattern() + "[ _/.:-]*)+(\\(.*\\))?");

  private final Table table;
  private final List<BitSet> hidden;
  private final List<long[]> stamps = new ArrayList<>();

  /** Takes, for each column, the rows that hide a date. */
  HiddenDates(Table table, List<BitSet> hidden) {
    this.table = table;
    this.hidden = hidden;
    for (int column = 0; column < table.columnCount(); column++) {
      stamps.add(TimeRole.DATE.read(table.column(column)).stamps());
    }
  }

  /** The column that shows days which the hidden ones contradict. */
  OptionalInt contradicted() {
    int[] days = columns().filter(this::showsDays).toArray();
    int[] times =
        columns()
            .filter(
                column ->
                    hides(column)
                        || mostly(column, stamp -> Stamps.kind(stamp) == Stamps.Kind.TIME))
            .toArray();
    for (int position = 0; days.length > 0 && position < times.length; position++) {
      int column = times[position];
      int day = Arrays.stream(days).filter(each -> each < column).max().orElse(days[0]);
      boolean isEnd = position == 1 && (day < times[0] || day > column);
      if (!hidden.get(column).stream().allMatch(row -> agrees(row, column, day, times, isEnd))) {
        return OptionalInt.of(day);
      }
    }
    return OptionalInt.empty();
  }

  boolean hides(int column) {
    return !hidden.get(column).isEmpty();
  }

  /** The column with only the time in each cell that shows no more. */
  Column asShown(int column) {
    StampColumn read = TimeRole.DATE.read(table.column(column));
    long[] shown = read.stamps().clone();
    hidden.get(column).stream()
        .filter(row -> StampParts.statesDay(shown[row]))
        .forEach(row -> shown[row] = Stamps.time(StampParts.clock(shown[row])));
    return new StampColumn(shown, read.others());
  }

  /** A time may lie on the next day if the clock has passed midnight; the end of a pair must. */
  private boolean agrees(int row, int column, int dayColumn, int[] times, boolean isEnd) {
    long day = stamps.get(dayColumn)[row];
    long stamp = stamps.get(column)[row];
    if (!StampParts.hasDate(day) || !StampParts.hasDate(stamp)) {
      return true;
    }
    boolean pastMidnight =
        Arrays.stream(times)
            .filter(earlier -> earlier < column)
            .mapToLong(earlier -> stamps.get(earlier)[row])
            .anyMatch(
                time -> !Stamps.isCode(time) && StampParts.clock(time) > StampParts.clock(stamp));
    int daysLater = StampParts.day(stamp) - StampParts.day(day);
    return daysLater == 0 ? !(isEnd && pastMidnight) : daysLater == 1 && pastMidnight;
  }

  /** Under any header, days that move on within a year beside one hidden date are the rows' own. */
  private boolean showsDays(int column) {
    if (hides(column)
        || !mostly(
            column,
            stamp -> StampParts.hasDate(stamp) && Millis.timeOfDay(Stamps.wall(stamp)) == 0)) {
      return false;
    }
    if (DAY_HEADER.matcher(Names.withoutAccents(table.name(column))).matches()) {
      return true;
    }
    long shown = spread(Arrays.stream(stamps.get(column)));
    int first = columns().filter(this::hides).findFirst().orElseThrow();
    return shown > 0
        && shown < YEAR
        && spread(hidden.get(first).stream().mapToLong(row -> stamps.get(first)[row])) == 0;
  }

  private static long spread(LongStream dates) {
    LongSummaryStatistics days =
        dates.filter(StampParts::hasDate).map(StampParts::day).summaryStatistics();
    return days.getMax() - days.getMin();
  }

  /** Of the cells that are dates or times, and there are some. */
  private boolean mostly(int column, LongPredicate test) {
    long[] read =
        Arrays.stream(stamps.get(column)).filter(stamp -> !Stamps.isCode(stamp)).toArray();
    return 2 * Arrays.stream(read).filter(test).count() > read.length;
  }

  private IntStream columns() {
    return IntStream.range(0, table.columnCount());
  }
}
