package org.shiftlens.attendance.people;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.PairedLog;
import org.shiftlens.records.RecordDays;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Finds the days on which attendance is counted. */
final class PeriodFinder {
  /** A bad record further than this from all good ones has a mistyped date. */
  private static final int NEAR_DAYS = 31;

  private final Workforce workforce;
  private final Timesheet sheet;
  private final Zone zone;

  PeriodFinder(Workforce workforce) {
    this.workforce = workforce;
    this.sheet = workforce.sheet();
    this.zone = workforce.zone();
  }

  Optional<DateRange> find() {
    sheet.refuseDoubtfulPeriod();
    if (sheet.settings().period() != null) {
      return sheet.period();
    }
    RowSpans records = sheet.records();
    return sheet
        .period()
        .or(() -> RecordDays.ofStarts(records.table(), records.from(), zone).map(RecordDays::main))
        .or(
            () ->
                completed()
                    .findFirst()
                    .map(record -> zone.dayOf(record.from()))
                    .map(day -> DateRange.ofDays(day, day)))
        .map(this::widened);
  }

  /** Those that have an end in the input; the others may be left from another month. */
  private Stream<PairedLog.Completed> completed() {
    return workforce.worked().supplied().values().stream()
        .flatMap(List::stream)
        .filter(record -> record.row() >= 0);
  }

  private DateRange widened(DateRange good) {
    RowSpans records = sheet.records();
    IntUnaryOperator personOfRow = workforce.people().ofRows(Slot.INPUT);
    Occurrences cursor = new Occurrences(sheet.schedule());
    PlannedTime plan = new PlannedTime();
    IntStream ofLooseEnds =
        IntStream.range(0, records.count())
            .filter(row -> !records.isGood(row) && records.from()[row] != Millis.NONE)
            .map(
                row -> {
                  int day = zone.dayOf(records.from()[row]);
                  if (day <= good.lastDay()) {
                    return day;
                  }
                  // The lone end of the last night must not make everybody absent on the next day.
                  plan.clear();
                  workforce
                      .plans()
                      .addDays(personOfRow.applyAsInt(row), day - 1, day, cursor, plan);
                  return workforce.dayOfLooseEnd(records.from()[row], plan);
                });
    IntSummaryStatistics days =
        IntStream.concat(ofLooseEnds, completed().mapToInt(record -> zone.dayOf(record.from())))
            .filter(day -> day >= good.firstDay() - NEAR_DAYS && day <= good.lastDay() + NEAR_DAYS)
            .summaryStatistics();
    return DateRange.ofDays(
        Math.min(good.firstDay(), days.getMin()), Math.max(good.lastDay(), days.getMax()));
  }
}
