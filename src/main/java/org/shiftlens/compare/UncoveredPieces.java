package org.shiftlens.compare;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.table.GroupTime;
import org.shiftlens.table.Identifiers;
import org.shiftlens.table.RowSort;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * "Missing intervals (all)": what each group's records together leave of its occurrences.
 *
 * <p>It walks through the period day by day, so that the pieces come nearly in their final order
 * and only each day's have to be sorted.
 */
final class UncoveredPieces {
  private final Spans[] worked;
  private final int[] positions;
  private final Zone zone;
  private final DateRange period;
  private final Occurrences occurrences;

  /** Pieces that start on the day in hand, and those of its occurrences that start later. */
  private SpanList today = new SpanList();

  private SpanList later = new SpanList();
  private long midnight;
  private int scheduleRow;
  private final SpanConsumer keep =
      (from, to) -> (from < midnight ? today : later).add(from, to, scheduleRow);

  private UncoveredPieces(Timesheet sheet, Spans[] worked, DateRange period) {
    this.worked = worked;
    this.positions = new int[worked.length];
    this.zone = sheet.zone();
    this.period = period;
    this.occurrences = new Occurrences(sheet.schedule());
  }

  static Pieces of(Timesheet sheet, Memo memo, Progress progress) {
    sheet.refuseDoubtfulPeriod();
    DateRange period = sheet.period().orElse(null);
    if (period == null) {
      return Pieces.allocate(0);
    }
    Spans[] worked =
        memo.get(new WorkedTime(sheet.records(), sheet.identifiers()), progress.part(0, 0.3));
    // One day more, for the pieces of the last night.
    Chunks chunks = new Chunks(period.dayCount() + 1, Math.max(8, period.dayCount() / 16));
    long[] starts = new long[chunks.count() + 1];
    chunks.run(
        progress.part(0.3, 0.6),
        (chunk, first, end) ->
            new UncoveredPieces(sheet, worked, period)
                .walk(first, end, day -> starts[chunk + 1] += day.size()));
    Arrays.parallelPrefix(starts, Long::sum);
    Pieces pieces = Pieces.allocate(starts[chunks.count()]);
    chunks.run(
        progress.part(0.6, 1),
        (chunk, first, end) ->
            new UncoveredPieces(sheet, worked, period)
                .walk(first, end, day -> starts[chunk] = copy(day, pieces, (int) starts[chunk])));
    return pieces;
  }

  private static int copy(SpanList day, Pieces pieces, int next) {
    int[] order = IntStream.range(0, day.size()).toArray();
    for (IntToLongFunction key : List.<IntToLongFunction>of(day::tag, day::to, day::from)) {
      RowSort.byKey(order, 0, order.length, key);
    }
    for (int i : order) {
      pieces.set(next++, -1, day.tag(i), day.from(i), day.to(i), Relation.MISSING.ordinal());
    }
    return next;
  }

  /** Gives the pieces that start on each of these days, which count from the period's first. */
  private void walk(int first, int end, Consumer<SpanList> days) {
    for (int index = first - 1; index < end; index++) {
      SpanList spent = today;
      today = later;
      later = spent;
      later.clear();
      if (index >= 0 && index < period.dayCount()) {
        cutDay(period.firstDay() + index);
      }
      if (index >= first) {
        days.accept(today);
      }
    }
  }

  private void cutDay(int day) {
    midnight = zone.startOf(day + 1);
    for (int group = 0; group < worked.length; group++) {
      occurrences.ofDay(group, day);
      for (int i = 0; i < occurrences.size(); i++) {
        scheduleRow = occurrences.row(i);
        positions[group] =
            worked[group].uncoveredNext(
                positions[group], occurrences.from(i), occurrences.to(i), keep);
      }
    }
  }

  /** For each group, the time that any of its records covers. */
  private record WorkedTime(RowSpans records, Identifiers identifiers)
      implements Memo.Step<Spans[]> {
    @Override
    public Spans[] compute(Progress progress) {
      int[] groups = identifiers.groups(Timesheet.RECORDS);
      return GroupTime.of(
          row -> records.isGood(row) ? groups[row] : -1,
          identifiers.count(),
          records.from(),
          records.to(),
          progress);
    }
  }
}
