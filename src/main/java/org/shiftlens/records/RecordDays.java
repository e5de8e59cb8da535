package org.shiftlens.records;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Answer;
import org.shiftlens.table.Table;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The days on which good records start.
 *
 * @param all from the earliest to the latest
 * @param main the same without the few that lie far from the rest, as a mistyped year does
 * @param close the same without the few that a fortnight parts from the rest, as a mistyped month
 *     does
 */
public record RecordDays(DateRange all, DateRange main, DateRange close) {
  /** More days than this without anybody's record set a few records apart from {@link #close}. */
  public static final int WEEKS_APART = 14;

  /** A gap of this many days sets records apart, however many they are. */
  private static final int YEARS_APART = 2 * 365;

  /** A gap of this many days sets them apart if they are few: a year that is off by one. */
  private static final int MONTHS_APART = 300;

  private static final double FEW = 0.05;

  /** Whether a step of so many days sets apart the records beyond it. */
  @FunctionalInterface
  private interface Apart {
    boolean test(int gap, long beyond);
  }

  /** The step that finds them. */
  record Find(RowSpans records, Zone zone) implements Memo.Step<Optional<RecordDays>> {
    @Override
    public Object subject() {
      return records.from();
    }

    @Override
    public Optional<RecordDays> compute(Progress progress) {
      return RecordDays.of(records, zone);
    }
  }

  /** Empty if no record is good. */
  public static Optional<RecordDays> of(RowSpans records, Zone zone) {
    long earliest = Long.MAX_VALUE;
    long latest = Long.MIN_VALUE;
    for (int row = 0; row < records.count(); row++) {
      if (records.isGood(row)) {
        earliest = Math.min(earliest, records.from()[row]);
        latest = Math.max(latest, records.from()[row]);
      }
    }
    if (earliest > latest) {
      return Optional.empty();
    }
    int firstDay = zone.dayOf(earliest);
    int[] counts = new int[zone.dayOf(latest) - firstDay + 1];
    DateRange all = DateRange.ofDays(firstDay, firstDay + counts.length - 1);
    if (counts.length <= WEEKS_APART) {
      return Optional.of(new RecordDays(all, all, all));
    }
    for (int row = 0; row < records.count(); row++) {
      if (records.isGood(row)) {
        counts[
            Math.min(counts.length - 1, Math.max(0, zone.dayOf(records.from()[row]) - firstDay))]++;
      }
    }
    long total = Arrays.stream(counts).asLongStream().sum();
    Apart mistypedYear =
        (gap, beyond) ->
            gap > YEARS_APART
                || (gap > MONTHS_APART && beyond <= Math.max(total * FEW, total > 4 ? 1 : 0));
    Apart mistypedMonth =
        (gap, beyond) ->
            mistypedYear.test(gap, beyond)
                || (gap > WEEKS_APART + 1 && (beyond == 1 || beyond < total * FEW));
    return Optional.of(
        new RecordDays(
            all,
            mainStretch(counts, firstDay, total, mistypedYear),
            mainStretch(counts, firstDay, total, mistypedMonth)));
  }

  /** The same for all rows that have a start, good or not. */
  public static Optional<RecordDays> ofStarts(Table table, long[] starts, Zone zone) {
    return of(new RowSpans(table, starts, starts, List.of()), zone);
  }

  /** The answers to which period is meant: the likely one, or that of all records. */
  public List<Answer> answers(DateRange likely) {
    return Stream.of(likely, all)
        .map(
            range ->
                Answer.setting(
                    DisplayText.range(range),
                    range.toString(),
                    ScheduleSettings.class,
                    ScheduleSettings::period,
                    range))
        .toList();
  }

  public boolean hasStrays() {
    return all.dayCount() > main.dayCount();
  }

  /** Widens from the median day in both directions, until a gap sets the rest apart. */
  private static DateRange mainStretch(int[] counts, int firstDay, long total, Apart apart) {
    int median = 0;
    long before = 0;
    while (2 * (before + counts[median]) < total) {
      before += counts[median++];
    }
    return DateRange.ofDays(
        firstDay + edge(counts, median, -1, before, apart),
        firstDay + edge(counts, median, 1, total - before - counts[median], apart));
  }

  private static int edge(int[] counts, int median, int step, long beyond, Apart apart) {
    int edge = median;
    for (int day = median + step; beyond > 0; day += step) {
      if (counts[day] > 0) {
        if (apart.test(Math.abs(day - edge), beyond)) {
          break;
        }
        edge = day;
        beyond -= counts[day];
      }
    }
    return edge;
  }
}
