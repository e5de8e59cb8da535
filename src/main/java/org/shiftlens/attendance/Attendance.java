package org.shiftlens.attendance;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.cover.Demand;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.PayField;
import org.shiftlens.attendance.people.Departments;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountField;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.DemandField;
import org.shiftlens.attendance.settings.DepartmentSettings;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.settings.PeopleTable;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.guess.Completion;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.Timesheets;
import org.shiftlens.records.identity.SameNames;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Attendance by person and day. */
public record Attendance(
    RecordColumns records, ScheduleSettings schedule, AttendanceOptions options)
    implements Analysis {
  private static final Texts TEXTS = Texts.of(Attendance.class);

  @Override
  public List<Slot> slots() {
    return Stream.concat(
            Stream.of(Slot.INPUT, Slot.INTERVALS, Slot.HOLIDAYS),
            Stream.concat(
                options.tables().stream().map(PeopleTable::slot),
                Stream.of(Slot.SHIFTS, Slot.PAY_RULES, Slot.DEMAND)))
        .toList();
  }

  @Override
  public List<Declared> settings() {
    return Stream.concat(
            Declared.all(RecordField.values(), ScheduleField.values()).stream(),
            ownSettings().stream())
        .toList();
  }

  @Override
  public AttendanceOutcome run(Inputs given, Memo memo, Progress progress) {
    Loaded loaded = load(given, memo, progress);
    return loaded.used().count(loaded.workforce(), loaded.inputs(), memo, progress);
  }

  /**
   * The tables, read and not yet counted.
   *
   * @param used with every automatic column found
   */
  public record Loaded(Attendance used, Inputs inputs, Workforce workforce) {}

  /** Checks the settings and reads the tables. */
  public Loaded load(Inputs given, Memo memo, Progress progress) {
    Completion shared = memo.get(new Completion.Of(given, records, schedule), Progress.NONE);
    AttendanceOptions found = options;
    for (Record part :
        memo.get(
            new Complete(
                given, shared, options.tables(), options.breaks(), options.accounts().columns()),
            Progress.NONE)) {
      found = found.with(part);
    }
    found =
        found
            .with(options.departments().completed(given))
            .with(options.pay().completed(given, shared.records().person()));
    if (given.has(Slot.DEMAND) && Automatic.fits(options.demand(), given.get(Slot.DEMAND))) {
      found = found.with(options.demand().completed(given));
    }
    Inputs inputs =
        records.person().isEmpty()
                && given.has(Slot.INPUT)
                && shared.records().mayBeOnePersons(given.get(Slot.INPUT))
            ? memo.get(new OnePerson.Name(given), Progress.NONE)
            : given;
    boolean ofOne = !Objects.equals(inputs, given);

    Attendance used =
        new Attendance(
            ofOne
                ? shared
                    .records()
                    .withPerson(
                        List.of(
                            new ColumnRef(
                                inputs.get(Slot.INPUT).name(given.get(Slot.INPUT).columnCount()))))
                : shared.records(),
            shared.schedule(),
            found);
    used.check(inputs);
    Workforce workforce = Workforce.load(inputs, used.reading(), memo, progress.part(0, 0.4));
    if (ofOne && !OnePerson.holds(workforce)) {
      throw new SettingIssue(RecordField.PERSON, TEXTS.get("noPerson")).asRefusal();
    }
    if (schedule.columns().identifiers().isEmpty() && !inputs.has(Slot.ROSTER)) {
      MergedSchedules.askIfLikely(workforce);
    }
    return new Loaded(used, inputs, workforce);
  }

  Workforce.Reading reading() {
    return new Workforce.Reading(records, schedule, options);
  }

  private AttendanceOutcome count(
      Workforce workforce, Inputs inputs, Memo memo, Progress progress) {
    List<Correction> excuses =
        options.corrections().stream()
            .filter(each -> each.kind() == Correction.Kind.EXCUSE)
            .toList();

    DayRows days =
        memo.get(
            new DayRows.Count(workforce, workforce.period(), options, excuses),
            progress.part(0.4, 0.9));
    DepartmentSettings named = options.departments();
    Departments departments =
        memo.get(
            new Departments.Find(workforce, inputs, named.ofStaff(), named.ofRecords()),
            Progress.NONE);
    if (options.list() == ListBy.DEPARTMENT) {
      departments.refuseIfNone();
    }
    Accounts accounts =
        memo.get(
            new Accounts.Open(
                days, inputs, options.bookings(), options.accounts(), departments, options.pay()),
            Progress.NONE);
    Listings listings =
        memo.get(
            new Listings.Of(
                days,
                departments,
                options.corrections(),
                accounts,
                memo.get(new Demand.Read(inputs, options.demand(), workforce), Progress.NONE)),
            Progress.NONE);
    return new AttendanceOutcome(this, inputs, listings, memo, progress.part(0.9, 1));
  }

  private void check(Inputs inputs) {
    SettingsCheck check = new SettingsCheck(inputs);
    int inStaff = inputs.has(Slot.STAFF) ? options.staff().identifiers().size() : 0;
    boolean plannedOtherwise =
        inputs.has(Slot.ROSTER)
            || (inputs.has(Slot.STAFF) && options.staff().contract().weeklyHours() != null);
    if ((plannedOtherwise && !inputs.has(Slot.INTERVALS))
        || (inStaff > 0 && records.identifiers().isEmpty() && inputs.has(Slot.INTERVALS))) {
      records.check(check);
      schedule.check(check);
    } else {
      Timesheets.check(check, records, schedule);
    }
    int inSchedule = schedule.columns().identifiers().size();
    if (inStaff > 0 && inputs.has(Slot.INTERVALS)) {
      check.that(inSchedule > 0, ScheduleField.IDENTIFIERS, TEXTS, "scheduleIdentifiers");
      check.that(
          inSchedule == 0 || inStaff == inSchedule,
          StaffField.STAFF_ID,
          TEXTS,
          "staffIdentifiers",
          inSchedule,
          inStaff);
    }
    check.that(
        !records.person().isEmpty() || !inputs.has(Slot.INPUT),
        RecordField.PERSON,
        TEXTS,
        "noPerson");
    check.declared(ownSettings(), options);
    int person = records.person().size();
    for (PeopleTable table : options.tables()) {
      check.that(
          !inputs.has(table.slot())
              || person == 0
              || SameNames.width(inputs.get(table.slot()), table.person()) <= person,
          table.fields()[0],
          Texts.of(PeopleTable.class),
          "personCount",
          person,
          table.person().size());
    }
    check.conclude();
  }

  private List<Declared> ownSettings() {
    return Stream.concat(
            options.tables().stream().map(PeopleTable::fields),
            Stream.<Declared[]>of(
                AccountField.values(),
                AttendanceField.values(),
                PayField.values(),
                DemandField.values()))
        .flatMap(Stream::of)
        .toList();
  }

  /** The step that finds the automatic columns of these parts of the options. */
  private record Complete(
      Inputs inputs,
      Completion shared,
      List<PeopleTable> tables,
      Breaks breaks,
      AccountColumns accounts)
      implements Memo.Step<List<Record>> {
    @Override
    public List<Record> compute(Progress progress) {
      return Stream.concat(
              tables.stream()
                  .filter(table -> inputs.has(table.slot()))
                  .map(table -> table.completed(inputs.get(table.slot()))),
              Stream.of(
                  breaks.completed(inputs, shared), accounts.completed(inputs.find(Slot.STAFF))))
          .toList();
    }
  }
}
