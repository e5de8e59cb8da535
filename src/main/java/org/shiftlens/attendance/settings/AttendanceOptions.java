package org.shiftlens.attendance.settings;

import java.util.List;
import java.util.Optional;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.guess.Guess;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Lens;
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
    DepartmentSettings departments,
    List<Correction> corrections,
    BookingColumns bookings,
    AccountSettings accounts,
    PaySettings pay,
    DemandColumns demand) {
  public static final AttendanceOptions DEFAULT =
      new AttendanceOptions(
          ListBy.DAY,
          LeaveColumns.NONE,
          StaffColumns.NONE,
          RosterColumns.NONE,
          Breaks.NONE,
          Counting.DEFAULT,
          WorkRules.NONE,
          DepartmentSettings.NONE,
          List.of(),
          BookingColumns.NONE,
          AccountSettings.DEFAULT,
          PaySettings.DEFAULT,
          DemandColumns.NONE);

  public AttendanceOptions {
    corrections = List.copyOf(corrections);
  }

  /** The tables about people, whether they are loaded or not. */
  public List<PeopleTable> tables() {
    return List.of(leave, staff, roster, bookings);
  }

  /** With another of the records that it holds. */
  public AttendanceOptions with(Record part) {
    return Refit.replacing(this, part);
  }

  public AttendanceOptions withList(ListBy other) {
    return Lens.of(AttendanceOptions.class, AttendanceOptions::list).with(this, other);
  }

  public AttendanceOptions withCorrections(List<Correction> others) {
    return Lens.of(AttendanceOptions.class, AttendanceOptions::corrections).with(this, others);
  }

  /** Without a table's mapping if it lacks any of its columns. */
  public AttendanceOptions clearedFor(Slot slot, Table table) {
    return tableIn(slot)
        .filter(own -> Refit.misses((Record) own, table))
        .map(own -> with(own.cleared()))
        .orElse(this);
  }

  /** Guesses the columns that a table cannot do without, and keeps all that is set. */
  public AttendanceOptions guessed(Slot slot, Inputs inputs) {
    return tableIn(slot)
        .map(
            own ->
                with(
                    own.guessed(
                        inputs.get(slot),
                        () -> Guess.personIn(inputs.get(slot), inputs.find(Slot.INPUT)),
                        inputs)))
        .orElse(this);
  }

  private Optional<PeopleTable> tableIn(Slot slot) {
    return tables().stream().filter(own -> own.slot() == slot).findFirst();
  }
}
