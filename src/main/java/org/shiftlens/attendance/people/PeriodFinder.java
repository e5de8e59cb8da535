package org.shiftlens.attendance.people;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.shiftlens.records.RecordDays;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Finds the days on which attendance is counted. */
final class PeriodFinder {
  private static final int MOST_NAMED_ROWS = 5;

  private final Due.Find request;
  private final Timesheet sheet;
  private final Zone zone;

  PeriodFinder(Due.Find request) {
    this.request = request;
    this.sheet = request.sheet();
    this.zone = sheet.zone();
  }

  /**
   * @throws SettingsRefusal if a stray date would make everybody absent for weeks
   */
  Optional<DateRange> find() {
    if (sheet.settings().period() != null) {
      return sheet.period();
    }
    RowSpans records = sheet.records();
    return Optional.ofNullable(sheet.days())
        .map(this::withoutDoubt)
        .or(() -> RecordDays.ofStarts(records.table(), records.from(), zone).map(RecordDays::close))
        .or(() -> otherDays().boxed().findFirst().map(day -> DateRange.ofDays(day, day)))
        .map(this::widened);
  }

  private DateRange withoutDoubt(RecordDays days) {
    DateRange close = days.close();
    if (close.dayCount() == days.all().dayCount()) {
      return close;
    }
    RowSpans records = sheet.records();
    int[] strays =
        IntStream.range(0, records.count())
            .filter(records::isGood)
            .filter(
                row ->
                    zone.dayOf(records.from()[row]) < close.firstDay()
                        || zone.dayOf(records.from()[row]) > close.lastDay())
            .toArray();
    IntFunction<String> describe =
        row ->
            records.table().origins().of(row).describe()
                + " ("
                + DisplayText.date(LocalDate.ofEpochDay(zone.dayOf(records.from()[row])))
                + ")";
    // One more than are named brings the dots.
    String named =
        FirstFew.of(
            IntStream.of(strays).limit(MOST_NAMED_ROWS + 1).mapToObj(describe).toList(),
            MOST_NAMED_ROWS);
    throw new SettingIssue(
            ScheduleField.PERIOD,
            Texts.of(PeriodFinder.class)
                .get("ask.period", strays.length, DisplayText.range(close), named),
            days.answers(close))
        .asRefusal();
  }

  /** Of rows that are leave, and of corrected records that have an end in the input. */
  private IntStream otherDays() {
    Set<PairedLog.Completed> corrected = new HashSet<>(request.worked().effects().values());
    return IntStream.concat(
        sheet.entries().absences().stream().mapToInt(absence -> zone.dayOf(absence.from())),
        request.worked().supplied().values().stream()
            .flatMap(List::stream)
            .filter(record -> record.row() >= 0 && corrected.contains(record))
            .mapToInt(record -> zone.dayOf(record.from())));
  }

  /** A bad record or a leave that lies weeks from all work would make everybody absent between. */
  private DateRange widened(DateRange good) {
    RowSpans records = sheet.records();
    IntUnaryOperator personOfRow = request.people().ofRows(Slot.INPUT);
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
                  request.plans().addDays(personOfRow.applyAsInt(row), day - 1, day, cursor, plan);
                  return Due.dayOfLooseEnd(records.from()[row], plan, zone);
                });
    IntSummaryStatistics days =
        IntStream.concat(ofLooseEnds, otherDays())
            .filter(
                day ->
                    day >= good.firstDay() - RecordDays.WEEKS_APART
                        && day <= good.lastDay() + RecordDays.WEEKS_APART)
            .summaryStatistics();
    return DateRange.ofDays(
        Math.min(good.firstDay(), days.getMin()), Math.max(good.lastDay(), days.getMax()));
  }
}
