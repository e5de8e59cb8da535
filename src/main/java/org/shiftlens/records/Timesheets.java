package org.shiftlens.records;

import java.util.List;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Holidays;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleQuestions;
import org.shiftlens.schedule.ScheduleRows;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Checks the settings of a {@link Timesheet}, and reads its tables. */
public final class Timesheets {
  private static final Texts TEXTS = Texts.of(Timesheets.class);

  private Timesheets() {}

  public static void check(SettingsCheck check, RecordColumns records, ScheduleSettings schedule) {
    records.check(check);
    check.table(Slot.INTERVALS);
    schedule.check(check);
    int ofRecords = records.identifiers().size();
    int ofSchedule = schedule.columns().identifiers().size();
    if (check.inputs().has(Slot.INPUT) && check.inputs().has(Slot.INTERVALS)) {
      check.that(
          ofRecords == ofSchedule,
          ScheduleField.IDENTIFIERS,
          TEXTS,
          "identifierCount",
          ofRecords,
          ofSchedule);
    }
  }

  /** Reads tables whose settings have passed their check. No record holds a timed break. */
  public static Timesheet load(
      Inputs inputs,
      RecordColumns columns,
      ScheduleSettings settings,
      Memo memo,
      Progress progress) {
    if (columns.punches() == null) {
      return read(inputs, columns, settings, List.of(), true, memo, progress);
    }
    Timesheet log = read(inputs, columns, settings, List.of(), memo, progress.part(0, 0.5));
    PairedLog paired = memo.get(new PairBySchedule(log), progress.part(0.5, 1));
    return log.with(paired.records(), paired, memo);
  }

  /**
   * Like {@link #load}, but leaves punches unpaired, as records of no length, and needs no interval
   * table.
   *
   * @param further tables that name schedules too; their sides follow {@link Timesheet#SCHEDULE}
   */
  public static Timesheet read(
      Inputs inputs,
      RecordColumns columns,
      ScheduleSettings settings,
      List<Identifiers.Side> further,
      Memo memo,
      Progress progress) {
    return read(inputs, columns, settings, further, false, memo, progress);
  }

  private static Timesheet read(
      Inputs inputs,
      RecordColumns columns,
      ScheduleSettings settings,
      List<Identifiers.Side> further,
      boolean cutsBreaks,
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
    if (holidayTable != null) {
      ScheduleQuestions.askForRegion(holidayTable, settings.holidays());
    }
    Holidays holidays =
        holidayTable == null
            ? Holidays.NONE
            : memo.get(new ReadHolidays(holidayTable, settings.holidays(), zone), progress);
    ScheduleQuestions.askAboutEnds(holidays, settings.holidays());
    Entries entries =
        memo.get(
            new Entries.Read(
                input,
                columns.usedSpan(),
                columns.person(),
                columns.details(),
                zone,
                columns.startField()),
            progress);
    if (columns.details().clock() == RecordDetails.Clock.AUTOMATIC) {
      TwelveHours.askIfLikely(entries.work(), columns, zone);
    }
    if (cutsBreaks && entries.breaks().size() > 0) {
      entries = memo.get(new CutAtBreaks(entries, columns.person()), Progress.NONE);
    }
    RowSpans records = entries.work();
    RecordDays days = memo.get(new RecordDays.Find(records, zone), Progress.NONE).orElse(null);
    DateRange known = settings.period() != null || days == null ? settings.period() : days.main();
    ScheduleQuestions.askForRotationStart(
        rows, settings, known == null ? zone.dayOf(System.currentTimeMillis()) : known.firstDay());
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
    ScheduleQuestions.askAboutLengths(schedule, settings.columns().rotation());
    return new Timesheet(records, entries, identifiers, schedule, days, columns, settings, null);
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
          rows,
          identifiers.groups(Timesheet.SCHEDULE),
          identifiers.count(),
          holidays,
          settings,
          zone);
    }
  }
}
