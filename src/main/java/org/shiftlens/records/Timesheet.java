package org.shiftlens.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleRows;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Identifiers;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.UnmatchedIdentifiers;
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
 * @param identifiers side {@link #RECORDS} and side {@link #SCHEDULE}
 * @param days null if no record is good
 * @param paired null unless the records were paired from punches
 */
public record Timesheet(
    RowSpans records,
    Identifiers identifiers,
    Schedule schedule,
    @Nullable RecordDays days,
    RecordColumns recordColumns,
    ScheduleSettings settings,
    @Nullable PairedLog paired) {
  public static final int RECORDS = 0;
  public static final int SCHEDULE = 1;

  private static final Texts TEXTS = Texts.of(Timesheet.class);

  /** A record longer than this has a mistyped year, and would outweigh all the others. */
  private static final int LONGEST_RECORD_DAYS = 366;

  public Timesheet(
      RowSpans records,
      Identifiers identifiers,
      Schedule schedule,
      @Nullable RecordDays days,
      RecordColumns recordColumns,
      ScheduleSettings settings) {
    this(records, identifiers, schedule, days, recordColumns, settings, null);
  }

  public static void check(SettingsCheck check, RecordColumns records, ScheduleSettings schedule) {
    records.check(check);
    schedule.check(check);
    int ofRecords = records.identifiers().size();
    int ofSchedule = schedule.columns().identifiers().size();
    if (check.inputs().has(Slot.INPUT) && check.inputs().has(Slot.INTERVALS)) {
      check.that(
          ofRecords == ofSchedule,
          ScheduleField.IDENTIFIERS,
          TEXTS.get("identifierCount", ofRecords, ofSchedule));
    }
  }

  /** Reads tables whose settings have passed their check. */
  public static Timesheet load(
      Inputs inputs,
      RecordColumns columns,
      ScheduleSettings settings,
      Memo memo,
      Progress progress) {
    if (columns.punches() == null) {
      return read(inputs, columns, settings, List.of(), memo, progress);
    }
    Timesheet log = read(inputs, columns, settings, List.of(), memo, progress.part(0, 0.5));
    PairedLog paired = memo.get(new PairBySchedule(log), progress.part(0.5, 1));
    return log.with(paired.records(), paired, memo);
  }

  /**
   * Like {@link #load}, but leaves punches unpaired, as records of no length, and needs no interval
   * table.
   *
   * @param further tables that name schedules too; their sides follow {@link #SCHEDULE}
   */
  public static Timesheet read(
      Inputs inputs,
      RecordColumns columns,
      ScheduleSettings settings,
      List<Identifiers.Side> further,
      Memo memo,
      Progress progress) {
    Zone zone = inputs.zone();
    Table input = inputs.get(Slot.INPUT);
    boolean scheduled = inputs.has(Slot.INTERVALS);
    ScheduleRows rows =
        scheduled
            ? memo.get(new ReadSchedule(inputs.get(Slot.INTERVALS), settings.columns()), progress)
            : ScheduleRows.NONE;
    Table holidayTable = inputs.find(Slot.HOLIDAYS);
    Holidays holidays =
        holidayTable == null
            ? Holidays.NONE
            : memo.get(new ReadHolidays(holidayTable, settings.holidays(), zone), progress);
    RowSpans records =
        memo.get(
            new RowSpans.Read(
                input, columns.usedSpan(), zone, LONGEST_RECORD_DAYS, columns.startField()),
            progress);
    Identifiers identifiers =
        memo.get(
            new MatchIdentifiers(
                List.of(
                    new Identifiers.Side(records.table(), columns.identifiers()),
                    new Identifiers.Side(
                        rows.table(), scheduled ? settings.columns().identifiers() : List.of())),
                further),
            Progress.NONE);
    Schedule schedule =
        memo.get(
            new Plan(rows, identifiers, holidays, settings.withPeriod(null), zone), Progress.NONE);
    RecordDays days = memo.get(new FindDays(records, zone), Progress.NONE).orElse(null);
    return new Timesheet(records, identifiers, schedule, days, columns, settings);
  }

  /** The same with other times for the same rows. */
  public Timesheet with(RowSpans changed, @Nullable PairedLog from, Memo memo) {
    RecordDays found = memo.get(new FindDays(changed, zone()), Progress.NONE).orElse(null);
    return new Timesheet(changed, identifiers, schedule, found, recordColumns, settings, from);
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

  /** Why the user must set the period before absences can be listed, if so. */
  public Optional<SettingIssue> periodDoubt() {
    if (settings.period() != null || days == null || !days.hasStrays()) {
      return Optional.empty();
    }
    return Optional.of(
        new SettingIssue(
            ScheduleField.PERIOD,
            TEXTS.get("askPeriod", DisplayText.range(days.all()), DisplayText.range(days.main()))));
  }

  /** What the user should know about settings that do work. */
  public List<SettingIssue> advice() {
    List<SettingIssue> advice = new ArrayList<>();
    periodDoubt().ifPresent(advice::add);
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
        && !schedule.rows().equals(ScheduleRows.NONE)) {
      advice.add(new SettingIssue(ScheduleField.HOLIDAY_DATE, TEXTS.get("noHolidayFlag")));
    }
    advice.addAll(schedule.advice());
    if (paired != null) {
      advice.addAll(paired.advice());
    }
    return advice;
  }

  public List<Problem> notices(Memo memo, Progress progress) {
    List<Problem> notices = new ArrayList<>(paired == null ? List.of() : paired.dropped());
    if (!recordColumns.identifiers().isEmpty() && !schedule.rows().equals(ScheduleRows.NONE)) {
      notices.addAll(UnmatchedIdentifiers.between(identifiers, RECORDS, SCHEDULE));
    }
    if (days != null) {
      int column = Objects.requireNonNull(recordColumns.span().from()).indexIn(records.table());
      notices.addAll(memo.get(new Inspect(records, column, days.main(), zone()), progress));
    }
    return notices;
  }

  private record ReadSchedule(Table table, ScheduleColumns columns)
      implements Memo.Step<ScheduleRows> {
    @Override
    public ScheduleRows compute(Progress progress) {
      return ScheduleRows.read(table, columns, Slot.INTERVALS);
    }
  }

  private record ReadHolidays(Table table, HolidayColumns columns, Zone zone)
      implements Memo.Step<Holidays> {
    @Override
    public Holidays compute(Progress progress) {
      return Holidays.read(table.inZone(zone), columns);
    }
  }

  private record Plan(
      ScheduleRows rows,
      Identifiers identifiers,
      Holidays holidays,
      ScheduleSettings settings,
      Zone zone)
      implements Memo.Step<Schedule> {
    @Override
    public Schedule compute(Progress progress) {
      return new Schedule(
          rows, identifiers.groups(SCHEDULE), identifiers.count(), holidays, settings, zone);
    }
  }

  private record FindDays(RowSpans records, Zone zone) implements Memo.Step<Optional<RecordDays>> {
    @Override
    public Optional<RecordDays> compute(Progress progress) {
      return RecordDays.of(records, zone);
    }
  }

  private record Inspect(RowSpans records, int column, DateRange mainDays, Zone zone)
      implements Memo.Step<List<Problem>> {
    @Override
    public List<Problem> compute(Progress progress) {
      return RecordNotices.of(records, column, mainDays, zone, progress);
    }
  }
}
