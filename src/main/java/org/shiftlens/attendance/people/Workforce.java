package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.PeopleTable;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.Timesheets;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.ScheduleQuestions;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Problem;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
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
    Due due,
    Leave leave,
    MalformedDays malformed) {
  /** A leave table with no row this near to the period is likely another year's. */
  private static final int NEAR_DAYS = 31;

  /** The settings that say how to read the tables. */
  public record Reading(
      RecordColumns records, ScheduleSettings schedule, AttendanceOptions options) {}

  /** Reads tables whose settings are complete and have passed their check. */
  public static Workforce load(Inputs inputs, Reading reading, Memo memo, Progress progress) {
    List<ColumnRef> staffIdentifiers = reading.options().staff().identifiers();
    List<Identifiers.Side> further =
        inputs.has(Slot.STAFF) && !staffIdentifiers.isEmpty()
            ? List.of(new Identifiers.Side(inputs.get(Slot.STAFF), staffIdentifiers))
            : List.of();
    Timesheet read =
        Timesheets.read(
            inputs, reading.records(), reading.schedule(), further, memo, progress.part(0, 0.3));
    ScheduleQuestions.askAboutMidnights(read.schedule().rows(), reading.schedule());
    People people = memo.get(findPeople(inputs, reading, read.entries()), Progress.NONE);
    RowGroups byPerson = memo.get(new Sort(read.records(), people), progress.part(0.3, 0.5));
    Breaks breaks = reading.options().breaks();
    Plans plans =
        memo.get(
            new Plans.Read(
                inputs,
                read,
                people,
                byPerson,
                reading.options().staff(),
                reading.options().roster(),
                breaks.ofSchedule(),
                breaks.unit(),
                inputs.has(Slot.STAFF) ? breaks.deducted() : List.of()),
            progress.part(0.5, 0.6));
    List<Correction> ofTimes =
        reading.options().corrections().stream().filter(each -> each.kind().isOfRecords()).toList();
    Worked worked =
        memo.get(
            new Worked.Settle(
                read,
                people,
                byPerson,
                plans,
                ofTimes,
                reading.options().accounts().withNights(),
                breaks.ofInput(),
                breaks.unit()),
            progress.part(0.6, 0.95));
    Timesheet sheet = read.with(worked.records(), worked.paired(), memo);
    Due due = memo.get(new Due.Find(sheet, people, byPerson, plans, worked), Progress.NONE);
    Leave leave =
        memo.get(
            new Leave.Read(
                inputs.find(Slot.LEAVE),
                reading.options().leave(),
                sheet,
                people,
                byPerson,
                plans,
                breaks.deducted(),
                reading.options().corrections().stream()
                    .filter(each -> each.kind() == Correction.Kind.LEAVE)
                    .toList()),
            progress.part(0.95, 1));
    return new Workforce(
        sheet, people, byPerson, plans, worked, due, leave, malformedDays(inputs, reading, people));
  }

  public Zone zone() {
    return sheet.zone();
  }

  /** The period that was set, or else the days of the records. It may have no days. */
  public DateRange period() {
    return due.period();
  }

  /** The days of the period on which everybody is due. */
  public DateRange corePeriod() {
    return due.core();
  }

  /** The same people with all their planned time due, to count days beyond the period. */
  public Workforce alwaysDue() {
    return new Workforce(sheet, people, byPerson, plans, worked, due.always(), leave, malformed);
  }

  /** The day of a bad record or lone punch. Midnight stands for a date without a time. */
  public int dayOfLooseEnd(long instant, PlannedTime plan) {
    return Due.dayOfLooseEnd(instant, plan, zone());
  }

  /**
   * The ends that a clerk can supply to a bad record or lone punch: one, both if nothing tells
   * which it lacks, or none if it has to be replaced.
   */
  public Set<Correction.Kind> endsLacking(int row) {
    PairedLog paired = worked.paired();
    if (paired != null) {
      return switch (paired.directions().of(row)) {
        case IN -> Set.of(Correction.Kind.CLOCK_OUT);
        case OUT -> Set.of(Correction.Kind.CLOCK_IN);
        case UNKNOWN ->
            sheet.entries().work().isGood(row)
                ? Set.of(Correction.Kind.CLOCK_IN, Correction.Kind.CLOCK_OUT)
                : Set.of();
      };
    }
    EditedRecords read = new EditedRecords(sheet.entries().work());
    SpanColumns span = sheet.recordColumns().span();
    if (read.spans().isGood(row) || read.lacksOnly(row, false, span)) {
      return Set.of(Correction.Kind.CLOCK_OUT);
    }
    return read.lacksOnly(row, true, span) ? Set.of(Correction.Kind.CLOCK_IN) : Set.of();
  }

  /** The days of the person's bad leave rows, and of rows that could not be split into cells. */
  public Stream<Integer> doubtfulDays(int person) {
    return Stream.concat(leave.doubtfulDays(person).stream(), malformed.of(person).stream());
  }

  /** The person of each row of a table of people that is loaded; -1 for a stranger. */
  public IntUnaryOperator personOfRow(Slot slot) {
    IntUnaryOperator ofRecord = people.ofRows(slot);
    int[] sourceRows = sheet.entries().sourceRows();
    // Every row of the input has at least one record, and they keep its order.
    return slot != Slot.INPUT || sourceRows == null
        ? ofRecord
        : row -> ofRecord.applyAsInt(Arrays.binarySearch(sourceRows, row));
  }

  public List<Problem> badRecords() {
    return Stream.concat(
            sheet.records().badRecords().stream(), leave.listed().badRecords().stream())
        .toList();
  }

  public List<Problem> notices(Memo memo, Progress progress) {
    List<Problem> notices = new ArrayList<>(sheet.notices(memo, progress));
    notices.addAll(people.notices());
    notices.addAll(plans.notices());
    notices.addAll(leave.listed().notices());
    return notices;
  }

  public List<SettingIssue> advice() {
    List<SettingIssue> advice = new ArrayList<>(sheet.advice());
    for (PeopleTable table : people.tablesOfStrangers()) {
      advice.add(new SettingIssue(table.fields()[0], Texts.of(Workforce.class).get("strangers")));
    }
    DateRange period = period();
    List<DateRange> listed = leave.listed().days();
    if (period.dayCount() > 0
        && !listed.isEmpty()
        && listed.stream()
            .noneMatch(
                days ->
                    days.lastDay() >= period.firstDay() - NEAR_DAYS
                        && days.firstDay() <= period.lastDay() + NEAR_DAYS)) {
      DateRange all =
          DateRange.ofDays(
              listed.stream().mapToInt(DateRange::firstDay).min().orElseThrow(),
              listed.stream().mapToInt(DateRange::lastDay).max().orElseThrow());
      advice.add(
          new SettingIssue(
              Slot.LEAVE, Texts.of(Workforce.class).get("leave.elsewhen", DisplayText.range(all))));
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
      LeaveColumns leave = reading.options().leave();
      days.addAll(
          inputs.get(Slot.LEAVE),
          leave.person(),
          leave.date() != null ? leave.date() : Objects.requireNonNull(leave.from()),
          people);
    }
    return days;
  }

  private static People.Find findPeople(Inputs inputs, Reading reading, Entries entries) {
    RowSpans records = entries.work();
    List<PeopleTable> tables =
        reading.options().tables().stream().filter(table -> inputs.has(table.slot())).toList();
    return new People.Find(
        tables,
        Stream.concat(
                Stream.of(new Identifiers.Side(records.table(), reading.records().person())),
                tables.stream()
                    .map(table -> new Identifiers.Side(inputs.get(table.slot()), table.person())))
            .toList(),
        records,
        entries.ofTemplate());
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
    due.addDays(person, firstDay, lastDay, cursor, plan);
  }
}
