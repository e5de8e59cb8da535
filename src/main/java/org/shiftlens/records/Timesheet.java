package org.shiftlens.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.UnmatchedIdentifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The records and the schedule, read and matched by identifier: where the schedule comparison and
 * attendance both start.
 *
 * @param entries the input as it was read, before any pairing or correction
 * @param identifiers side {@link #RECORDS} and side {@link #SCHEDULE}
 * @param days null if no record is good
 * @param paired null unless the records were paired from punches
 */
public record Timesheet(
    RowSpans records,
    Entries entries,
    Identifiers identifiers,
    Schedule schedule,
    @Nullable RecordDays days,
    RecordColumns recordColumns,
    ScheduleSettings settings,
    @Nullable PairedLog paired) {
  public static final int RECORDS = 0;
  public static final int SCHEDULE = 1;

  private static final Texts TEXTS = Texts.of(Timesheet.class);

  /** The same with other times for the same rows. */
  @SuppressWarnings(
      "ReferenceEquality") // Equal times that are not the same are only searched again.
  public Timesheet with(RowSpans changed, @Nullable PairedLog from, Memo memo) {
    RecordDays found =
        changed == records
            ? days
            : memo.get(new RecordDays.Find(changed, zone()), Progress.NONE).orElse(null);
    return new Timesheet(
        changed, entries, identifiers, schedule, found, recordColumns, settings, from);
  }

  /** The same with other times for an unpaired log's rows, whose days stay as they were. */
  public Timesheet withPunches(RowSpans changed) {
    return new Timesheet(
        changed, entries, identifiers, schedule, days, recordColumns, settings, null);
  }

  public Zone zone() {
    return schedule.zone();
  }

  /** The group of each record. */
  public int[] groups() {
    return identifiers.groups(RECORDS);
  }

  /** The period that was set, or else the records' days without any that lie far from the rest. */
  public Optional<DateRange> period() {
    return Optional.ofNullable(settings.period())
        .or(() -> Optional.ofNullable(days).map(RecordDays::main));
  }

  /** For results that list absences, which a stray date would make last for months. */
  public void refuseDoubtfulPeriod() {
    Optional<SettingIssue> doubt = periodDoubt();
    if (doubt.isPresent()) {
      throw doubt.get().asRefusal();
    }
  }

  /** Why the user must set the period before absences can be listed, if so. */
  private Optional<SettingIssue> periodDoubt() {
    if (settings.period() != null || days == null || !days.hasStrays()) {
      return Optional.empty();
    }
    return Optional.of(
        new SettingIssue(
            ScheduleField.PERIOD,
            TEXTS.get("askPeriod", DisplayText.range(days.all()), DisplayText.range(days.main())),
            days.answers(days.main())));
  }

  /** What the user should know about settings that do work. */
  public List<SettingIssue> advice() {
    List<SettingIssue> advice = new ArrayList<>();
    periodDoubt().ifPresent(advice::add);
    if (records.count() == 0 && records.badRecords().isEmpty()) {
      advice.add(
          new SettingIssue(
              Slot.INPUT, TEXTS.get("noRecords", records.table().origins().source().describe())));
    }
    DateRange period = settings.period();
    if (period != null
        && days != null
        && (period.lastDay() < days.all().firstDay() || period.firstDay() > days.all().lastDay())) {
      advice.add(
          new SettingIssue(
              ScheduleField.PERIOD, TEXTS.get("periodApart", DisplayText.range(days.all()))));
    }
    if (schedule.holidays() != Holidays.NONE
        && !schedule.rows().knowsHolidays()
        && !schedule.rows().isAbsent()) {
      advice.add(new SettingIssue(ScheduleField.HOLIDAY_DATE, TEXTS.get("noHolidayFlag")));
    }
    if (schedule.holidays() != Holidays.NONE) {
      period().stream()
          .flatMapToInt(due -> schedule.holidays().yearWithout(due).stream())
          .forEach(
              year ->
                  advice.add(
                      new SettingIssue(
                          Slot.HOLIDAYS, TEXTS.get("noHolidaysInYear", Integer.toString(year)))));
    }
    advice.addAll(schedule.advice());
    if (paired != null) {
      advice.addAll(paired.directions().advice());
    }
    return advice;
  }

  public List<Problem> notices(Memo memo, Progress progress) {
    List<Problem> notices = new ArrayList<>(paired == null ? List.of() : paired.dropped());
    notices.addAll(entries.notices());
    if (!recordColumns.identifiers().isEmpty() && !schedule.rows().isAbsent()) {
      notices.addAll(UnmatchedIdentifiers.between(identifiers, RECORDS, SCHEDULE));
    }
    if (days != null) {
      int column = Objects.requireNonNull(recordColumns.span().from()).indexIn(records.table());
      notices.addAll(memo.get(new Inspect(records, column, days.main(), zone()), progress));
    }
    return notices;
  }

  private record Inspect(RowSpans records, int column, DateRange mainDays, Zone zone)
      implements Memo.Step<List<Problem>> {
    @Override
    public List<Problem> compute(Progress progress) {
      return RecordNotices.of(records, column, mainDays, zone, progress);
    }
  }
}
