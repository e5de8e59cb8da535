package org.shiftlens.cli.attendance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.LeaveDetails;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.cli.Converters;
import org.shiftlens.cli.IdleOptions;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import picocli.CommandLine.Option;

/** The options for the leave table, the staff table and the roster. */
final class TableOptions {
  @Option(names = "--leave", paramLabel = "FILE")
  private List<Path> leave = new ArrayList<>();

  @Option(names = "--leave-person", paramLabel = "COL", arity = "1..*")
  private List<ColumnRef> leavePerson = new ArrayList<>();

  @Option(names = "--leave-from", paramLabel = "COL")
  private @Nullable ColumnRef leaveFrom;

  @Option(names = "--leave-to", paramLabel = "COL")
  private @Nullable ColumnRef leaveTo;

  @Option(names = "--leave-date", paramLabel = "COL")
  private @Nullable ColumnRef leaveDate;

  @Option(names = "--leave-type", paramLabel = "COL")
  private @Nullable ColumnRef leaveType;

  @Option(names = "--leave-end-date", paramLabel = "COL")
  private @Nullable ColumnRef leaveEndDate;

  @Option(names = "--leave-end", paramLabel = "last-day|return")
  private String leaveEnd = "automatic";

  @Option(names = "--leave-status", paramLabel = "COL")
  private List<ColumnRef> leaveStatus = new ArrayList<>();

  @Option(names = "--leave-amount", paramLabel = "COL")
  private List<ColumnRef> leaveAmount = new ArrayList<>();

  @Option(names = "--leave-unit", paramLabel = "UNIT")
  private String leaveUnit = "automatic";

  @Option(names = "--leave-unit-column", paramLabel = "COL")
  private @Nullable ColumnRef leaveUnitColumn;

  @Option(names = "--staff", paramLabel = "FILE")
  private List<Path> staff = new ArrayList<>();

  @Option(names = "--staff-person", paramLabel = "COL", arity = "1..*")
  private List<ColumnRef> staffPerson = new ArrayList<>();

  @Option(names = "--staff-id", paramLabel = "COL")
  private List<ColumnRef> staffIdentifiers = new ArrayList<>();

  @Option(names = "--staff-from", paramLabel = "COL")
  private @Nullable ColumnRef staffFrom;

  @Option(names = "--staff-to", paramLabel = "COL")
  private @Nullable ColumnRef staffTo;

  @Option(names = "--roster", paramLabel = "FILE")
  private List<Path> roster = new ArrayList<>();

  @Option(names = "--roster-person", paramLabel = "COL", arity = "1..*")
  private List<ColumnRef> rosterPerson = new ArrayList<>();

  @Option(names = "--roster-from", paramLabel = "COL")
  private @Nullable ColumnRef rosterFrom;

  @Option(names = "--roster-to", paramLabel = "COL")
  private @Nullable ColumnRef rosterTo;

  @Option(names = "--roster-date", paramLabel = "COL")
  private @Nullable ColumnRef rosterDate;

  @Option(names = "--roster-break", paramLabel = "COL")
  private @Nullable ColumnRef rosterBreak;

  @Option(names = "--roster-scope", paramLabel = "all-days|listed-days")
  private String rosterScope = "all-days";

  Project addTo(Project project) {
    IdleOptions.needs("--leave-person", !leavePerson.isEmpty(), "--leave", !leave.isEmpty());
    IdleOptions.needs("--leave-status", !leaveStatus.isEmpty(), "--leave", !leave.isEmpty());
    IdleOptions.needs("--leave-amount", !leaveAmount.isEmpty(), "--leave", !leave.isEmpty());
    IdleOptions.needs("--staff-person", !staffPerson.isEmpty(), "--staff", !staff.isEmpty());
    IdleOptions.needs("--roster-person", !rosterPerson.isEmpty(), "--roster", !roster.isEmpty());
    RosterColumns.Scope scope =
        Converters.constant(RosterColumns.Scope.class, "--roster-scope", rosterScope);
    return project
        .withSource(Slot.LEAVE, AnalysisCommand.source(leave))
        .withSource(Slot.STAFF, AnalysisCommand.source(staff))
        .withSource(Slot.ROSTER, AnalysisCommand.source(roster))
        .withAttendance(
            project
                .attendance()
                .withLeave(
                    new LeaveColumns(
                        leavePerson, leaveFrom, leaveTo, leaveDate, leaveType, leaveDetails()))
                .withStaff(new StaffColumns(staffPerson, staffIdentifiers, staffFrom, staffTo))
                .withRoster(
                    new RosterColumns(
                        rosterPerson, rosterFrom, rosterTo, rosterDate, rosterBreak, scope)));
  }

  private LeaveDetails leaveDetails() {
    return new LeaveDetails(
        leaveEndDate,
        leaveStatus,
        leaveAmount,
        leaveUnitColumn,
        Converters.constant(LeaveDetails.AmountUnit.class, "--leave-unit", leaveUnit),
        Converters.constant(LeaveDetails.EndMeans.class, "--leave-end", leaveEnd));
  }
}
