package org.shiftlens.attendance.understood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountField;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.BookingField;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.LeaveColumns;
import org.shiftlens.attendance.settings.LeaveDetails;
import org.shiftlens.attendance.settings.LeaveField;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.RosterField;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.kinds.Approval;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.schedule.FlexColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;

/** How the tables of one run were understood. */
public final class Understood {
  private final Workforce workforce;
  private final Workforce.Reading reading;
  private final Understanding understanding;

  private Understood(Workforce workforce, Workforce.Reading reading, Inputs inputs) {
    this.workforce = workforce;
    this.reading = reading;
    this.understanding = new Understanding(inputs);
  }

  /** Takes the settings as they were used. */
  public static Understanding of(Workforce workforce, Workforce.Reading reading, Inputs inputs) {
    Understood understood = new Understood(workforce, reading, inputs);
    understood.describe(Slot.INPUT, understood::records);
    understood.describe(Slot.INTERVALS, understood::schedule);
    understood.describe(Slot.HOLIDAYS, understood::holidays);
    understood.describe(Slot.LEAVE, understood::leave);
    understood.describe(Slot.STAFF, understood::staff);
    understood.describe(Slot.ROSTER, understood::roster);
    understood.describe(Slot.STAFF, understood::accounts);
    understood.describe(Slot.BOOKINGS, understood::bookings);
    return understood.understanding;
  }

  private void describe(Slot slot, Consumer<TableLines> writer) {
    if (understanding.inputs().has(slot)) {
      writer.accept(new TableLines(understanding, slot));
    }
  }

  private void records(TableLines lines) {
    RecordColumns columns = reading.records();
    SpanColumns span = columns.usedSpan();
    RecordDetails details = columns.details();
    Entries entries = workforce.sheet().entries();
    PairedLog log = workforce.sheet().paired();
    lines.columns(
        RecordField.PERSON, "person", columns.person(), List.of(), workforce.people().count());
    if (log == null) {
      lines.say(
          RecordField.FROM,
          span.to() == null ? "work.lasting" : "work",
          List.of(),
          lines.quote(span.from()),
          lines.quote(span.to() == null ? span.duration() : span.to()));
    } else if (log.directions().column() == null) {
      lines.say(RecordField.DIRECTION, "punches.inOrder", List.of(), lines.quote(span.from()));
    } else {
      lines.columns(
          RecordField.DIRECTION,
          "punches.directed",
          List.of(log.directions().column()),
          List.of(Answer.without(PunchLog.class, PunchLog::direction)),
          String.join(", ", log.directions().inValues()));
    }
    if (details.clock() == RecordDetails.Clock.TWELVE) {
      lines.say(
          RecordField.CLOCK,
          "twelveHours",
          List.of(
              Answer.choosing(
                  RecordDetails.class, RecordDetails::clock, RecordDetails.Clock.TWENTY_FOUR)));
    }
    lines.automatics(
        RecordField.FURTHER_PAIRS, "furtherPairs", details, RecordDetails::furtherPairs);
    lines.automatics(RecordField.BREAK_TIMES, "breakTimes", details, RecordDetails::breakTimes);
    List<ColumnRef> breaks = reading.options().breaks().ofInput();
    for (ColumnRef column : breaks) {
      List<ColumnRef> rest =
          breaks.size() == 1
              ? List.of(Automatic.NONE)
              : breaks.stream().filter(other -> !other.equals(column)).toList();
      lines.breakLength(
          AttendanceField.BREAK,
          column,
          reading.options().breaks().unit(),
          new Answer(
              Answer.without(Breaks.class, Breaks::ofRecords).label(),
              "",
              new Answer.Change<>(Breaks.class, old -> old.withInput(rest))));
    }
    int hoursAlone = entries.hours().size();
    if (hoursAlone > 0 && span.duration() != null) {
      lines.columns(
          RecordField.HOURS, "hoursAlone", List.of(span.duration()), List.of(), hoursAlone);
    } else if (hoursAlone > 0) {
      lines.automatic(RecordField.HOURS, "hoursAlone", details, RecordDetails::hours, hoursAlone);
    }
    lines.types(entries.types(), List.of(TimeKind.values()));
    lines.automatics(
        RecordField.STATUS, "leftOut", details, RecordDetails::status, entries.leftOut());
    lines.columns(RecordField.IDENTIFIERS, "follows", columns.identifiers(), List.of());
  }

  private void schedule(TableLines lines) {
    ScheduleColumns columns = reading.schedule().columns();
    lines.say(
        ScheduleField.IDENTIFIERS,
        columns.identifiers().isEmpty() ? "plan.forAll" : "plan.byGroup",
        List.of(),
        lines.quote(columns.from()),
        lines.quote(columns.to()),
        lines.quote(columns.identifiers()));
    flexitime(lines, columns.flex());
    lines.breakLength(
        AttendanceField.INTERVAL_BREAK,
        reading.options().breaks().ofSchedule(),
        reading.options().breaks().unit(),
        Answer.without(Breaks.class, Breaks::ofSchedule));
    lines.automatic(ScheduleField.VALID_FROM, "validFrom", columns.validity(), Validity::from);
    lines.automatic(ScheduleField.VALID_TO, "validTo", columns.validity(), Validity::to);
    Rotation rotation = columns.rotation();
    if (rotation.start() != null) {
      String start = DisplayText.date(rotation.start());
      lines.automatic(ScheduleField.ROTATION_START, "rotation", rotation, Rotation::week, start);
    }
  }

  private void flexitime(TableLines lines, FlexColumns columns) {
    if (!workforce.sheet().schedule().rows().flex().any()) {
      return;
    }
    FlexColumns none = new FlexColumns(Automatic.NONE, Automatic.NONE, Automatic.NONE);
    lines.column(
        ScheduleField.TARGET,
        "flex.target",
        columns.target(),
        new Answer(
            Answer.without(FlexColumns.class, FlexColumns::target).label(),
            "",
            new Answer.Change<>(FlexColumns.class, old -> none)));
    if (columns.coreFrom() == null) {
      lines.say(ScheduleField.CORE_FROM, "flex.noCore", List.of());
    } else {
      lines.columns(
          ScheduleField.CORE_FROM,
          "flex.core",
          Arrays.asList(columns.coreFrom(), columns.coreTo()),
          List.of());
    }
  }

  private void holidays(TableLines lines) {
    HolidayColumns columns = reading.schedule().holidays();
    DateRange period = workforce.period();
    lines.say(
        ScheduleField.HOLIDAY_DATE,
        "holidays",
        List.of(),
        IntStream.rangeClosed(period.firstDay(), period.lastDay())
            .filter(workforce.sheet().schedule().holidays()::contains)
            .count());
    lines.automatic(ScheduleField.HOLIDAY_END, "holidayEnd", columns, HolidayColumns::end);
    lines.automatic(ScheduleField.HOLIDAY_HALF, "holidayHalf", columns, HolidayColumns::half);
    lines.automatic(ScheduleField.HOLIDAY_GROUPS, "holidayGroups", columns, HolidayColumns::groups);
    if (!columns.region().isBlank()) {
      lines.automatic(
          ScheduleField.HOLIDAY_REGION,
          "holidayRegion",
          columns,
          HolidayColumns::regionColumn,
          columns.region());
    }
  }

  private void leave(TableLines lines) {
    LeaveColumns columns = reading.options().leave();
    LeaveDetails details = columns.details();
    Leave.Listed listed = workforce.leave().listed();
    ColumnRef last = columns.date() == null ? columns.to() : details.endDate();
    boolean returns = details.endMeans() == LeaveDetails.EndMeans.RETURN;
    if (last == null) {
      lines.say(
          LeaveField.LEAVE_TO,
          "leave.from",
          List.of(),
          lines.quote(Objects.requireNonNullElse(columns.date(), columns.from())));
    } else {
      lines.column(
          LeaveField.LEAVE_END,
          returns ? "leave.return" : "leave.lastDay",
          last,
          Answer.choosing(
              LeaveDetails.class,
              LeaveDetails::endMeans,
              returns ? LeaveDetails.EndMeans.LAST_DAY : LeaveDetails.EndMeans.RETURN));
    }
    for (Leave.Amounts amounts : listed.amounts()) {
      List<Answer> others = new ArrayList<>();
      for (LeaveDetails.AmountUnit unit : LeaveDetails.AmountUnit.values()) {
        if (unit != LeaveDetails.AmountUnit.AUTOMATIC
            && unit != amounts.unit()
            && !amounts.marks()) {
          others.add(Answer.choosing(LeaveDetails.class, LeaveDetails::unit, unit));
        }
      }
      others.add(Answer.withoutAny(LeaveDetails.class, LeaveDetails::amount));
      String key =
          amounts.marks()
              ? "marks"
              : details.unitColumn() != null ? "byRow" : amounts.unit().name();
      lines.columns(
          LeaveField.LEAVE_AMOUNT, "leave.amount." + key, List.of(amounts.column()), others);
    }
    lines.types(listed.types(), TimeKind.OF_LEAVE);
    for (Leave.Status status : listed.statuses()) {
      lines.say(
          LeaveField.LEAVE_STATUS,
          "status." + status.means(),
          Stream.of(Approval.values())
              .filter(means -> means != status.means())
              .map(means -> Meanings.answer(status.text(), means))
              .toList(),
          status.rows(),
          status.text());
    }
    if (details.status().isEmpty()) {
      lines.say(LeaveField.LEAVE_STATUS, "status.none", List.of());
    }
  }

  private void staff(TableLines lines) {
    StaffColumns columns = reading.options().staff();
    lines.columns(StaffField.STAFF_ID, "follows", columns.identifiers(), List.of());
    new Contracts(workforce, reading.options(), understanding.inputs()).describe(lines);
    lines.automatic(StaffField.STAFF_FROM, "staff.from", columns, StaffColumns::validFrom);
    lines.automatic(StaffField.STAFF_TO, "staff.to", columns, StaffColumns::validTo);
    if (columns.validFrom() == null && columns.validTo() == null) {
      lines.say(StaffField.STAFF_FROM, "staff.always", List.of());
    }
  }

  private void roster(TableLines lines) {
    RosterColumns columns = reading.options().roster();
    lines.say(
        RosterField.ROSTER_SCOPE,
        "roster." + columns.scope(),
        Stream.of(RosterColumns.Scope.values())
            .filter(scope -> scope != columns.scope())
            .map(scope -> Answer.choosing(RosterColumns.class, RosterColumns::scope, scope))
            .toList());
    lines.breakLength(
        RosterField.ROSTER_BREAK,
        columns.unpaidBreak(),
        reading.options().breaks().unit(),
        Answer.without(RosterColumns.class, RosterColumns::unpaidBreak));
    lines.automatic(RosterField.ROSTER_TYPE, "roster.leave", columns, RosterColumns::type);
  }

  private void accounts(TableLines lines) {
    AccountColumns columns = reading.options().accounts().columns();
    lines.automatic(
        AccountField.STAFF_OPENING, "account.opening", columns, AccountColumns::opening);
    lines.automatic(
        AccountField.STAFF_VACATION, "account.vacation", columns, AccountColumns::vacationDays);
    lines.automatic(
        AccountField.STAFF_CARRIED, "account.carried", columns, AccountColumns::vacationCarried);
  }

  private void bookings(TableLines lines) {
    lines.column(
        BookingField.BOOKINGS_HOURS, "account.booked", reading.options().bookings().hours());
  }
}
