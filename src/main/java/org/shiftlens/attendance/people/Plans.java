package org.shiftlens.attendance.people;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.ContractColumns;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.schedule.ScheduleRows;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.table.rows.UnmatchedIdentifiers;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * What is planned for each person: by the roster, or else by the schedule that the staff table or
 * their records name. The roster's rows are numbered on from the schedule's.
 */
public final class Plans {
  /** The staff table's side among the timesheet's identifiers. */
  static final int STAFF_SIDE = Timesheet.SCHEDULE + 1;

  private final Timesheet sheet;
  private final @Nullable Staff staff;
  private final int @Nullable [] groupOfStaffRow;
  private final @Nullable Roster roster;
  private final long[] breakOfRow;
  private final @Nullable ContractDays contracts;

  /** For each person, the days from which their records name a group, and those groups. */
  private final int[][] changeDays;

  private final int[][] changeGroups;

  /** The step that reads them. */
  record Read(
      Inputs inputs,
      Timesheet sheet,
      People people,
      RowGroups byPerson,
      StaffColumns staff,
      RosterColumns roster,
      @Nullable ColumnRef scheduleBreak,
      Breaks.Unit unit,
      List<BreakStep> deducted)
      implements Memo.Step<Plans> {
    @Override
    public Plans compute(Progress progress) {
      return new Plans(this, progress);
    }
  }

  private Plans(Read read, Progress progress) {
    sheet = read.sheet();
    Inputs inputs = read.inputs();
    People people = read.people();
    staff = inputs.has(Slot.STAFF) ? new Staff(inputs.get(Slot.STAFF), read.staff(), people) : null;
    groupOfStaffRow =
        staff == null || read.staff().identifiers().isEmpty()
            ? null
            : sheet.identifiers().groups(STAFF_SIDE);
    roster = inputs.has(Slot.ROSTER) ? new Roster(read, progress.part(0, 0.5)) : null;
    long[] ofSchedule =
        inputs.has(Slot.INTERVALS)
            ? BreakColumn.readAll(
                inputs.get(Slot.INTERVALS),
                read.scheduleBreak(),
                read.unit(),
                AttendanceField.INTERVAL_BREAK)
            : new long[0];
    long[] ofRoster = roster == null ? new long[0] : roster.breaks();
    breakOfRow = LongStream.concat(LongStream.of(ofSchedule), LongStream.of(ofRoster)).toArray();
    contracts =
        staff == null || read.staff().contract().equals(ContractColumns.NONE)
            ? null
            : new ContractDays(sheet.schedule(), this, read.deducted());
    changeDays = new int[people.count()][];
    changeGroups = new int[people.count()][];
    int[] firstRecords = people.firstRecords();
    Chunks.each(
        people.count(),
        progress.part(0.5, 1),
        person -> follow(person, read.byPerson(), firstRecords[person]));
  }

  /** The group whose schedule the person follows on the day, or -1. */
  public int groupOn(int person, int day) {
    if (staff != null && staff.names(person)) {
      int row = staff.rowOn(person, day);
      if (row < 0) {
        return -1;
      }
      if (groupOfStaffRow != null) {
        return groupOfStaffRow[row];
      }
    }
    int found = Arrays.binarySearch(changeDays[person], day);
    return changeGroups[person][found >= 0 ? found : -found - 2];
  }

  /**
   * Adds the person's occurrences of these days, asking through the calling thread's own cursor.
   */
  public void addDays(int person, int firstDay, int lastDay, Occurrences cursor, PlannedTime plan) {
    for (int day = firstDay; day <= lastDay; day++) {
      boolean rostered =
          roster != null && roster.addDay(person, day, sheet.schedule().rows().count(), plan);
      int group = rostered ? -1 : groupOn(person, day);
      Contract contract = rostered ? Contract.NONE : contractOn(person, day);
      if (contracts != null && !contract.equals(Contract.NONE)) {
        contracts.addDay(contract, group, day, cursor, plan);
      } else if (group >= 0) {
        plan.addAll(cursor.ofDay(group, day));
      }
    }
  }

  /** The unpaid break of a row that plans so much of a day. A row cut to half or less has none. */
  public long breakOf(int row, long planned) {
    if (row < 0) {
      return 0;
    }
    ScheduleRows rows = sheet.schedule().rows();
    long whole =
        row < rows.count() ? Math.floorMod(rows.to()[row] - rows.from()[row], Millis.DAY) : 0;
    return 2 * planned > whole ? Math.min(planned, breakOfRow[row]) : 0;
  }

  /** What the occurrences of one day plan after unpaid breaks. */
  public long netHours(PlannedTime day, List<BreakStep> deducted) {
    long hours = 0;
    long end = Long.MIN_VALUE;
    for (int i = 0; i < day.size(); i++) {
      hours += day.hours(i) - (day.flex(i) == null ? breakOf(day.row(i), day.hours(i)) : 0);
      end = Math.max(end, day.to(i));
    }
    return day.size() == 0 || day.hasFlexitime()
        ? hours
        : hours - BreakStep.shortfall(deducted, hours, end - day.from(0) - hours);
  }

  /** The same for a person's day, asking through the calling thread's own cursor. */
  public long netHours(int person, int day, Occurrences cursor, List<BreakStep> deducted) {
    PlannedTime plan = new PlannedTime();
    addDays(person, day, day, cursor, plan);
    return netHours(plan, deducted);
  }

  /** How many days of leave the person's day takes: half of one on a half holiday. */
  public double leaveWeight(int person, int day) {
    Schedule schedule = sheet.schedule();
    return schedule.holidays().contains(day) && schedule.isHalfHoliday(groupOn(person, day), day)
        ? 0.5
        : 1;
  }

  /** The weekly hours that the staff table gives the person on that day, or {@link Millis#NONE}. */
  public long weeklyHours(int person, int day) {
    return contractOn(person, day).weeklyHours();
  }

  /**
   * Whether at some time of the period the person's weekly hours replace those of their schedule.
   */
  public boolean differsFromSchedule(int person, DateRange period) {
    return staff != null
        && contracts != null
        && !isRostered(person)
        && staff
            .startsOfHours(person, period)
            .anyMatch(
                day ->
                    contracts.changesSchedule(contractOn(person, day), groupOn(person, day), day));
  }

  public boolean isRostered(int person) {
    return roster != null && roster.names(person);
  }

  /**
   * Whether the staff table gives weekly hours for some of the period, or says that the person is
   * away for all of it.
   */
  public boolean isSettledByStaff(int person, DateRange period) {
    return staff != null
        && staff.names(person)
        && (staff.startsOfHours(person, period).findAny().isPresent()
            || IntStream.rangeClosed(period.firstDay(), period.lastDay())
                .allMatch(day -> staff.rowOn(person, day) < 0));
  }

  private Contract contractOn(int person, int day) {
    return contracts == null || staff == null ? Contract.NONE : staff.contractOn(person, day);
  }

  /** The staff table's row that holds for the person on the day, or -1. */
  public int staffRowOn(int person, int day) {
    return staff == null ? -1 : staff.rowOn(person, day);
  }

  /** All of the person's rows of the staff table. */
  public int[] staffRows(int person) {
    return staff == null ? new int[0] : staff.rowsOf(person);
  }

  /** The days on which each row of the staff table holds. */
  public Validity.Days staffValidity() {
    return staff == null ? new Validity.Days(new int[0], new int[0]) : staff.validity();
  }

  /** Adds what the person's weekly hours would plan on the day if they had no roster. */
  public void addContractDay(int person, int day, Occurrences cursor, PlannedTime plan) {
    Contract contract = contractOn(person, day);
    if (contracts != null && contract.hasHours()) {
      contracts.addDay(contract, -1, day, cursor, plan);
    }
  }

  /** From the roster's first day to its last, days off included. */
  public Optional<DateRange> rosterDays() {
    return roster == null ? Optional.empty() : roster.days();
  }

  /** The roster's rows that are leave. */
  public List<Entries.Absence> rosteredLeave() {
    return roster == null ? List.of() : roster.leave();
  }

  public boolean hasBreaks() {
    return Arrays.stream(breakOfRow).anyMatch(length -> length > 0);
  }

  /** The roster if there is one, else the interval table. */
  public Table table() {
    return roster == null ? sheet.schedule().rows().table() : roster.table();
  }

  /** Where a planning row stands in {@link #table()}; -1 if it is of the other table. */
  public int rowInTable(int row) {
    return roster == null ? row : Math.max(-1, row - sheet.schedule().rows().count());
  }

  /** The staff table's identifiers that no schedule has. People with weekly hours need none. */
  List<Problem> notices() {
    if (staff == null || groupOfStaffRow == null || sheet.schedule().rows().count() == 0) {
      return List.of();
    }
    boolean needed =
        IntStream.range(0, groupOfStaffRow.length)
            .anyMatch(
                row ->
                    !staff.givesHours(row)
                        && sheet.identifiers().firstRow(Timesheet.SCHEDULE, groupOfStaffRow[row])
                            < 0);
    return UnmatchedIdentifiers.onlyOn(sheet.identifiers(), STAFF_SIDE, Timesheet.SCHEDULE).stream()
        .filter(notice -> needed || !notice.value().isEmpty())
        .toList();
  }

  private void follow(int person, RowGroups byPerson, int firstRecord) {
    RowSpans records = sheet.records();
    boolean oneForAll = sheet.identifiers().side(Timesheet.SCHEDULE).columns().isEmpty();
    IntArrayList days = IntArrayList.of(Integer.MIN_VALUE);
    IntArrayList groups = new IntArrayList();
    for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
      int row = byPerson.row(at);
      int group = sheet.groups()[row];
      if (!records.isGood(row) || (!groups.isEmpty() && groups.topInt() == group)) {
        continue;
      }
      int day = sheet.zone().dayOf(records.from()[row]);
      if (day <= days.topInt()) {
        groups.popInt();
      } else if (!groups.isEmpty()) {
        days.add(day);
      }
      groups.add(group);
    }
    if (groups.isEmpty()) {
      int withoutRecords = oneForAll ? 0 : -1;
      groups.add(firstRecord >= 0 ? sheet.groups()[firstRecord] : withoutRecords);
    }
    changeDays[person] = days.toIntArray();
    changeGroups[person] = groups.toIntArray();
  }
}
