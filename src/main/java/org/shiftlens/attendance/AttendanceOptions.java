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
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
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

  /** With each {@link Automatic} column that the table lacks left to be found again. */
  public AttendanceOptions releasedFrom(Slot slot, Table table) {
    return switch (slot) {
      case INPUT -> withBreaks(breaks.withInput(Refit.kept(breaks.ofInput(), table)));
      case INTERVALS ->
          withBreaks(
              new Breaks(
                  breaks.ofRecords(),
                  Refit.kept(breaks.ofSchedule(), table),
                  breaks.unit(),
                  breaks.deducted(),
                  breaks.further()));
      case LEAVE ->
          withLeave(
              new LeaveColumns(
                  leave.person(),
                  leave.from(),
                  Refit.kept(leave.to(), table),
                  leave.date(),
                  Refit.kept(leave.type(), table),
                  Refit.keptIn(leave.details(), table)));
      case STAFF ->
          withStaff(
              new StaffColumns(
                  staff.person(),
                  staff.identifiers(),
                  Refit.kept(staff.validFrom(), table),
                  Refit.kept(staff.validTo(), table)));
      case ROSTER ->
          withRoster(
              new RosterColumns(
                  roster.person(),
                  roster.from(),
                  roster.to(),
                  roster.date(),
                  Refit.kept(roster.unpaidBreak(), table),
                  roster.scope()));
      default -> this;
    };
  }

  /** Without a table's mapping if it lacks any of its columns. */
  public AttendanceOptions clearedFor(Slot slot, Table table) {
    return switch (slot) {
      case LEAVE -> Refit.misses(leave, table) ? withLeave(LeaveColumns.NONE) : this;
      case STAFF -> Refit.misses(staff, table) ? withStaff(StaffColumns.NONE) : this;
      case ROSTER ->
          Refit.misses(roster, table)
              ? withRoster(new RosterColumns(List.of(), null, null, null, null, roster.scope()))
              : this;
      default -> this;
    };
  }

  /** Guesses the columns that a table cannot do without, and keeps all that is set. */
  public AttendanceOptions guessed(Slot slot, Inputs inputs) {
    Table table = inputs.get(slot);
    if (slot == Slot.LEAVE && (leave.person().isEmpty() || leave.from() == null)) {
      LeaveColumns guess = AttendanceGuess.leave(table, inputs);
      // The guessed end and date go with the guessed start only.
      boolean sameStart =
          leave.from() == null
              || (guess.from() != null
                  && guess.from().indexIn(table) == leave.from().indexIn(table));
      return withLeave(
          Refit.filled(
              leave, sameStart ? guess : new LeaveColumns(guess.person(), null, null, null, null)));
    }
    if (slot == Slot.STAFF && staff.person().isEmpty()) {
      return withStaff(Refit.filled(staff, AttendanceGuess.staff(table, inputs)));
    }
    if (slot == Slot.ROSTER
        && (roster.person().isEmpty() || roster.from() == null || roster.to() == null)) {
      return withRoster(
          Refit.filled(roster, AttendanceGuess.roster(table, inputs, roster.scope())));
    }
    return this;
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
