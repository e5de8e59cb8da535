package org.shiftlens.attendance;

import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Correction;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.report.Listings;
import org.shiftlens.guess.Completion;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.Timesheets;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Attendance by person and day. */
public record Attendance(
    RecordColumns records, ScheduleSettings schedule, AttendanceOptions options)
    implements Analysis {
  private static final Texts TEXTS = Texts.of(Attendance.class);

  @Override
  public List<Slot> slots() {
    return List.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS, Slot.LEAVE, Slot.STAFF, Slot.ROSTER);
  }

  @Override
  public AttendanceOutcome run(Inputs given, Memo memo, Progress progress) {
    Completion shared = memo.get(new Completion.Of(given, records, schedule), Progress.NONE);
    Workforce.Reading found =
        memo.get(
            new Completed(
                given,
                shared,
                options.leave(),
                options.staff(),
                options.roster(),
                options.breaks()),
            Progress.NONE);
    Inputs inputs =
        records.person().isEmpty()
                && given.has(Slot.INPUT)
                && shared.records().mayBeOnePersons(given.get(Slot.INPUT))
            ? memo.get(new OnePerson.Name(given), Progress.NONE)
            : given;
    boolean ofOne = !inputs.equals(given);
    Attendance used =
        new Attendance(
            ofOne
                ? found
                    .records()
                    .withPerson(
                        List.of(
                            new ColumnRef(
                                inputs.get(Slot.INPUT).name(given.get(Slot.INPUT).columnCount()))))
                : found.records(),
            found.schedule(),
            options
                .withLeave(found.leave())
                .withStaff(found.staff())
                .withRoster(found.roster())
                .withBreaks(found.breaks()));
    used.check(inputs);
    Workforce workforce = Workforce.load(inputs, used.reading(), memo, progress.part(0, 0.4));
    if (ofOne && !OnePerson.holds(workforce)) {
      throw new SettingIssue(RecordField.PERSON, TEXTS.get("noPerson")).asRefusal();
    }
    if (schedule.columns().identifiers().isEmpty() && !inputs.has(Slot.ROSTER)) {
      MergedSchedules.askIfLikely(workforce);
    }
    return used.count(workforce, inputs, memo, progress);
  }

  Workforce.Reading reading() {
    return new Workforce.Reading(
        records,
        schedule,
        options.leave(),
        options.staff(),
        options.roster(),
        options.breaks(),
        options.corrections());
  }

  private AttendanceOutcome count(
      Workforce workforce, Inputs inputs, Memo memo, Progress progress) {
    List<Correction> excuses =
        options.corrections().stream()
            .filter(each -> each.kind() == Correction.Kind.EXCUSE)
            .toList();
    DateRange period = workforce.period();
    DayRows days =
        memo.get(
            new DayRows.Count(
                workforce,
                period,
                options.counting(),
                options.breaks().deducted(),
                options.rules(),
                excuses),
            progress.part(0.4, 0.9));
    Listings listings = memo.get(new Listings.Of(days, options.corrections()), Progress.NONE);
    return new AttendanceOutcome(
        this, inputs, listings, listings.get(options.list(), progress.part(0.9, 1)), memo);
  }

  /** Adds the settings as they were used. */
  void describe(SettingLines lines, Inputs inputs, DateRange period) {
    records.describe(lines);
    schedule.describe(lines);
    lines.add(ScheduleField.PERIOD, period.dayCount() == 0 ? "" : DisplayText.range(period));
    if (inputs.has(Slot.LEAVE)) {
      options.leave().describe(lines);
    }
    if (inputs.has(Slot.STAFF)) {
      options.staff().describe(lines);
    }
    if (inputs.has(Slot.ROSTER)) {
      options.roster().describe(lines);
    }
    options.breaks().describe(lines);
    options.counting().describe(lines);
    options.rules().describe(lines);
  }

  private void check(Inputs inputs) {
    SettingsCheck check = new SettingsCheck(inputs);
    int inStaff = inputs.has(Slot.STAFF) ? options.staff().identifiers().size() : 0;
    if (inputs.has(Slot.ROSTER) && !inputs.has(Slot.INTERVALS)) {
      records.check(check);
      schedule.checkDays(check);
    } else if (inStaff > 0 && records.identifiers().isEmpty()) {
      records.check(check);
      schedule.check(check);
    } else {
      Timesheets.check(check, records, schedule);
    }
    int inSchedule = schedule.columns().identifiers().size();
    if (inStaff > 0 && inputs.has(Slot.INTERVALS)) {
      check.that(inSchedule > 0, ScheduleField.IDENTIFIERS, TEXTS.get("scheduleIdentifiers"));
      check.that(
          inSchedule == 0 || inStaff == inSchedule,
          AttendanceField.STAFF_ID,
          TEXTS.get("staffIdentifiers", inSchedule, inStaff));
    }
    check.that(
        !records.person().isEmpty() || !inputs.has(Slot.INPUT),
        RecordField.PERSON,
        TEXTS.get("noPerson"));
    int person = records.person().size();
    options.leave().check(check, person);
    options.staff().check(check, person);
    options.roster().check(check, person);
    options.breaks().check(check);
    options.counting().check(check);
    options.rules().check(check);
    for (Correction correction : options.corrections()) {
      correction
          .fault()
          .ifPresent(
              fault ->
                  check.fail(
                      AttendanceField.CORRECTIONS,
                      String.join(" · ", correction.person()) + ": " + fault));
    }
    check.conclude();
  }
}
