package org.shiftlens.compare;

import java.util.Arrays;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.table.rows.GroupTime;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.SpanConsumer;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * "Missing intervals (all)": what each group's records together leave of its occurrences.
 *
 * <p>Pieces are gathered by the day on which they start, so that only each day's have to be sorted.
 */
final class UncoveredPieces implements PieceBlock {
  /** A group's records are fetched from memory once for so many days. */
  private static final int DAYS_AT_A_TIME = 24;

  private final Spans[] worked;
  private final int firstDay;
  private final int dayCount;
  private final Occurrences occurrences;

  /** One for each day in hand. */
  private final DayPieces[] found;

  private final long most;
  private long count;

  // The days in hand, counted from the period's first, and the midnights that bound them.
  private final int first;
  private final int end;
  private final long[] midnights;

  private int dayInHand;
  private int scheduleRow;
  private final SpanConsumer keep = this::keep;

  private UncoveredPieces(Timesheet sheet, Spans[] worked, int first, int end, long most) {
    this.most = most;
    this.worked = worked;
    DateRange period = sheet.period().orElseThrow();
    this.firstDay = period.firstDay();
    this.dayCount = period.dayCount();
    this.occurrences = new Occurrences(sheet.schedule());
    this.found = new DayPieces[end - first];
    this.first = first;
    this.end = end;
    this.midnights = new long[found.length + 1];
    Arrays.setAll(midnights, index -> sheet.zone().startOf(period.firstDay() + first + index));
    Arrays.setAll(found, day -> new DayPieces(midnights[day]));
  }

  static Pieces of(Timesheet sheet, Memo memo, Progress progress) {
    sheet.refuseDoubtfulPeriod();
    DateRange period = sheet.period().orElse(null);
    if (period == null) {
      return Pieces.allocate(0, CompareResult.MISSING_ALL);
    }
    Spans[] worked =
        memo.get(new WorkedTime(sheet.records(), sheet.identifiers()), progress.part(0, 0.3));
    // One day more, for the pieces of the last night.
    int days = period.dayCount() + 1;
    return PieceBlock.join(
        new Chunks(days, Math.min(DAYS_AT_A_TIME, days / 4 + 1)),
        CompareResult.MISSING_ALL,
        (first, end, most) -> new UncoveredPieces(sheet, worked, first, end, most).walk(),
        progress.part(0.3, 1));
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public void copyTo(Pieces result, int position) {
    int next = position;
    for (DayPieces day : found) {
      day.copyTo(result, next);
      next += day.size();
    }
  }

  private UncoveredPieces walk() {
    for (int group = 0; group < worked.length; group++) {
      cutDays(group);
    }
    return this;
  }

  /** From the eve on, whose night may leave a piece that starts on the first day. */
  private void cutDays(int group) {
    int position = 0;
    for (int day = Math.max(0, first - 1); day < Math.min(end, dayCount); day++) {
      dayInHand = day - first;
      occurrences.ofDay(group, firstDay + day);
      for (int i = 0; i < occurrences.size(); i++) {
        scheduleRow = occurrences.row(i);
        Flex flex = occurrences.flex(i);
        if (flex == null) {
          position =
              worked[group].uncoveredNext(position, occurrences.from(i), occurrences.to(i), keep);
        } else {
          worked[group].uncovered(flex.coreFrom(), flex.coreTo(), keep);
        }
      }
    }
  }

  private void keep(long from, long to) {
    int day = from < midnights[dayInHand + 1] ? dayInHand : dayInHand + 1;
    if (day >= 0 && day < found.length && ++count <= most) {
      found[day].add(from, to, scheduleRow);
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
