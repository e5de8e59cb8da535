package org.shiftlens.attendance;

import java.util.List;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.attendance.options.Correction;
import org.shiftlens.attendance.options.Counting;
import org.shiftlens.attendance.options.LeaveColumns;
import org.shiftlens.attendance.options.ListBy;
import org.shiftlens.attendance.options.RosterColumns;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.attendance.options.WorkRules;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** The settings that only attendance has. */
public record AttendanceOptions(
    ListBy list,
    LeaveColumns leave,
    StaffColumns staff,
    RosterColumns roster,
    Breaks breaks,
    Counting counting,
    WorkRules rules,
    List<Correction> corrections) {
  public static final AttendanceOptions DEFAULT =
      new AttendanceOptions(
          ListBy.DAY,
          LeaveColumns.NONE,
          StaffColumns.NONE,
          RosterColumns.NONE,
          Breaks.NONE,
          Counting.DEFAULT,
          WorkRules.NONE,
          List.of());

  public AttendanceOptions {
    corrections = List.copyOf(corrections);
  }

  /** Keeps the columns that a newly loaded table has, and guesses the others. */
  public AttendanceOptions adaptedTo(Slot loaded, Inputs inputs) {
    Table table = inputs.get(loaded);
    return switch (loaded) {
      case LEAVE ->
          ColumnRef.fit(leave, table) ? this : withLeave(AttendanceGuess.leave(table, inputs));
      case STAFF ->
          ColumnRef.fit(staff, table) ? this : withStaff(AttendanceGuess.staff(table, inputs));
      case ROSTER ->
          ColumnRef.fit(roster, table)
              ? this
              : withRoster(AttendanceGuess.roster(table, inputs, roster.scope()));
      default -> this;
    };
  }

  public AttendanceOptions withList(ListBy list) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withLeave(LeaveColumns leave) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withStaff(StaffColumns staff) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withRoster(RosterColumns roster) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withBreaks(Breaks breaks) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withCounting(Counting counting) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withRules(WorkRules rules) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }

  public AttendanceOptions withCorrections(List<Correction> corrections) {
    return new AttendanceOptions(list, leave, staff, roster, breaks, counting, rules, corrections);
  }
}
