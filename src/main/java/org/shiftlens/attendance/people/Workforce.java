package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.attendance.options.Correction;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.Timesheets;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Identifiers;
import org.shiftlens.table.Problem;
import org.shiftlens.table.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * All that the tables and corrections say of everybody, ready to be counted.
 *
 * @param sheet with the records as they count
 * @param byPerson each person's rows of the input, in order of time
 */
public record Workforce(
    Timesheet sheet,
    People people,
    RowGroups byPerson,
    Plans plans,
    Worked worked,
    Leave leave,
    MalformedDays malformed) {
  /** The settings that say how to read the tables. */
  public record Reading(
      RecordColumns records,
      ScheduleSettings schedule,
      LeaveColumns leave,
      StaffColumns staff,
      RosterColumns roster,
      Breaks breaks,
      List<Correction> corrections) {}

  /** Reads tables whose settings have passed their check. */
  public static Workforce load(Inputs inputs, Reading reading, Memo memo, Progress progress) {
    List<ColumnRef> staffIdentifiers = reading.staff().identifiers();
    List<Identifiers.Side> further =
        inputs.has(Slot.STAFF) && !staffIdentifiers.isEmpty()
            ? List.of(new Identifiers.Side(inputs.get(Slot.STAFF), staffIdentifiers))
            : List.of();
    Timesheet read =
        Timesheets.read(
            inputs, reading.records(), reading.schedule(), further, memo, progress.part(0, 0.3));
    People people = memo.get(findPeople(inputs, reading), Progress.NONE);
    RowGroups byPerson = memo.get(new Sort(read.records(), people), progress.part(0.3, 0.5));
    Breaks breaks = reading.breaks();
    Plans plans =
        memo.get(
            new Plans.Read(
                inputs,
                read,
                people,
                byPerson,
                reading.staff(),
                reading.roster(),
                breaks.ofSchedule(),
                breaks.unit()),
            progress.part(0.5, 0.6));
    List<Correction> ofTimes =
        reading.corrections().stream()
            .filter(each -> each.kind() != Correction.Kind.EXCUSE)
            .toList();
    Worked worked =
        memo.get(
            new Worked.Settle(
                read, people, byPerson, plans, ofTimes, breaks.ofRecords(), breaks.unit()),
            progress.part(0.6, 0.95));
    Leave leave =
        inputs.has(Slot.LEAVE)
            ? memo.get(
                new Leave.Read(inputs.get(Slot.LEAVE), reading.leave(), people, inputs.zone()),
                progress.part(0.95, 1))
            : Leave.NONE;
    return new Workforce(
        read.with(worked.records(), worked.paired(), memo),
        people,
        byPerson,
        plans,
        worked,
        leave,
        malformedDays(inputs, reading, people));
  }

  public Zone zone() {
    return sheet.zone();
  }

  /**
   * The period that was set, or else the days of the records, bad and completed ones included.
   *
   * @throws SettingsRefusal if a stray date would make everybody absent for months
   */
  public Optional<DateRange> period() {
    return new PeriodFinder(this).find();
  }

  /** The day of a bad record or lone punch. Midnight stands for a date without a time. */
  public int dayOfLooseEnd(long instant, PlannedTime plan) {
    int day = zone().dayOf(instant);
    return instant == zone().startOf(day) ? day : plan.dayOf(instant, zone());
  }

  /** The days of the person's bad leave rows, and of rows that could not be split into cells. */
  public Stream<Integer> doubtfulDays(int person) {
    return Stream.concat(leave.doubtfulDays(person).stream(), malformed.of(person).stream());
  }

  /** The person of each row of a table of people that is loaded; -1 for a stranger. */
  public IntUnaryOperator personOfRow(Slot slot) {
    return people.ofRows(slot);
  }

  public List<Problem> badRecords() {
    return Stream.concat(sheet.records().badRecords().stream(), leave.badRecords().stream())
        .toList();
  }

  public List<Problem> notices(Memo memo, Progress progress) {
    List<Problem> notices = new ArrayList<>(sheet.notices(memo, progress));
    notices.addAll(people.notices());
    notices.addAll(plans.notices());
    notices.addAll(leave.notices());
    return notices;
  }

  public List<SettingIssue> advice() {
    List<SettingIssue> advice = new ArrayList<>(sheet.advice());
    for (AttendanceField field :
        List.of(
            AttendanceField.LEAVE_PERSON,
            AttendanceField.STAFF_PERSON,
            AttendanceField.ROSTER_PERSON)) {
      Slot slot =
          switch (field) {
            case LEAVE_PERSON -> Slot.LEAVE;
            case STAFF_PERSON -> Slot.STAFF;
            default -> Slot.ROSTER;
          };
      if (people.areStrangers(slot)) {
        advice.add(new SettingIssue(field, Texts.of(Workforce.class).get("strangers")));
      }
    }
    return advice;
  }

  private static MalformedDays malformedDays(Inputs inputs, Reading reading, People people) {
    MalformedDays days = new MalformedDays();
    SpanColumns span = reading.records().span();
    days.addAll(
        inputs.get(Slot.INPUT),
        reading.records().person(),
        span.date() != null ? span.date() : Objects.requireNonNull(span.from()),
        people);
    if (inputs.has(Slot.LEAVE)) {
      LeaveColumns leave = reading.leave();
      days.addAll(
          inputs.get(Slot.LEAVE),
          leave.person(),
          leave.date() != null ? leave.date() : Objects.requireNonNull(leave.from()),
          people);
    }
    return days;
  }

  private static People.Find findPeople(Inputs inputs, Reading reading) {
    Map<Slot, List<ColumnRef>> columns =
        Map.of(
            Slot.INPUT,
            reading.records().person(),
            Slot.LEAVE,
            reading.leave().person(),
            Slot.STAFF,
            reading.staff().person(),
            Slot.ROSTER,
            reading.roster().person());
    List<Slot> slots = columns.keySet().stream().filter(inputs::has).sorted().toList();
    return new People.Find(
        slots,
        slots.stream()
            .map(
                slot ->
                    new Identifiers.Side(
                        inputs.get(slot), Objects.requireNonNull(columns.get(slot))))
            .toList());
  }

  private record Sort(RowSpans records, People people) implements Memo.Step<RowGroups> {
    @Override
    public RowGroups compute(Progress progress) {
      IntUnaryOperator personOfRow = people.ofRows(Slot.INPUT);
      return RowGroups.sorted(
          row -> records.from()[row] == Millis.NONE ? -1 : personOfRow.applyAsInt(row),
          people.count(),
          records.from(),
          progress);
    }
  }

  /**
   * Adds the occurrences for which the person is due on these days, through the calling thread's
   * cursor.
   */
  public void addDue(int person, int firstDay, int lastDay, Occurrences cursor, PlannedTime plan) {
    plans.addDays(person, firstDay, lastDay, cursor, plan);
  }
}
