package org.shiftlens.project;

import java.util.List;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.guess.Guess;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Refit;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** Fits a project's column settings to a newly loaded table. */
public final class Mapping {
  private Mapping() {}

  /** Keeps a mapping whose columns the table has, as next month's file does; otherwise guesses. */
  public static Project adapt(Project project, Slot loaded, Inputs inputs) {
    Table table = inputs.get(loaded);
    return fill(clear(release(project, loaded, table), loaded, table), loaded, inputs, false);
  }

  /**
   * Guesses what a run cannot do without. All that is set stays, even a column that is not there.
   */
  public static Project guess(Project project, Slot slot, Inputs inputs) {
    return fill(project, slot, inputs, true);
  }

  /**
   * Leaves each {@link Automatic} column that is named, and that the table lacks, to be found
   * again.
   */
  public static Project release(Project project, Slot slot, Table table) {
    Project released = project;
    PunchLog log = project.records().punches();
    if (slot == Slot.INPUT && log != null && Refit.misses(log, table)) {
      released = Refit.replacing(released, log.withDirection(null, ""));
    }
    ColumnRef name = project.schedule().holidays().name();
    if (slot == Slot.HOLIDAYS && name != null && Refit.misses(name, table)) {
      released = Lens.of(HolidayColumns.class, HolidayColumns::name).with(released, null);
    }
    for (Declared setting : project.withActive(AnalysisKind.ATTENDANCE).analysis().settings()) {
      released =
          setting.declaration().slot() == slot
              ? setting.declaration().releasedFrom(table, released)
              : released;
    }
    return released;
  }

  /**
   * Drops a mapping that was made for a table of another layout. The identifiers are paired later.
   */
  private static Project clear(Project project, Slot slot, Table table) {
    RecordColumns records = project.records();
    ScheduleSettings schedule = project.schedule();
    if (slot == Slot.INPUT && Refit.misses(records.withIdentifiers(List.of()), table)) {
      return project.withRecords(records.forAnotherLayout());
    }
    if (slot == Slot.INTERVALS
        && Refit.misses(schedule.columns().withIdentifiers(List.of()), table)) {
      return project.withSchedule(
          schedule.withColumns(
              ScheduleColumns.NONE.withIdentifiers(schedule.columns().identifiers())));
    }
    if (slot == Slot.HOLIDAYS && Refit.misses(schedule.holidays(), table)) {
      return project.withSchedule(schedule.withHolidays(HolidayColumns.NONE));
    }
    return project.withAttendance(project.attendance().clearedFor(slot, table));
  }

  /**
   * If the settings are {@code typed}, what they leave out is open, and what they name is meant.
   */
  private static Project fill(Project project, Slot slot, Inputs inputs, boolean typed) {
    Table table = inputs.get(slot);
    Project filled =
        switch (slot) {
          case INPUT -> fillRecords(project, table, inputs, typed);
          case INTERVALS -> fillSchedule(project, table, inputs, typed);
          case HOLIDAYS -> fillHolidays(project, table);
          default -> project.withAttendance(project.attendance().guessed(slot, inputs));
        };
    // A mapping that is kept whole keeps the identifiers too, even none.
    return (filled.equals(project) ? filled : pairStaff(filled, inputs))
        .withJoin(project.join().adaptedTo(slot, inputs))
        .withTimeliness(project.timeliness().adaptedTo(slot, inputs));
  }

  private static Project fillRecords(Project project, Table table, Inputs inputs, boolean typed) {
    RecordColumns given = project.records();
    boolean timed =
        given.span().from() != null && (given.span().hasEnd() || given.punches() != null);
    RecordColumns records =
        timed && !(typed && given.person().isEmpty())
            ? given
            : given.filledFrom(Guess.records(table));
    boolean keepsLanes = records.equals(given) && table.hasAll(project.compare().lanes());
    Project filled =
        project
            .withRecords(records)
            .withCompare(
                keepsLanes ? project.compare() : project.compare().withLanes(records.person()));
    return timed && table.hasAll(records.identifiers())
        ? filled
        : pairIdentifiers(filled, inputs, typed);
  }

  private static Project fillSchedule(Project project, Table table, Inputs inputs, boolean typed) {
    ScheduleColumns given = project.schedule().columns();
    boolean hasDays = !given.weekdays().isEmpty() || given.dayName() != null;
    if (given.from() != null && given.to() != null && hasDays) {
      return given.identifiers().stream().noneMatch(column -> Refit.misses(column, table))
          ? project
          : pairIdentifiers(project, inputs, typed);
    }
    ScheduleColumns guess = Guess.schedule(table);
    ScheduleColumns columns =
        Refit.filled(
            given,
            hasDays
                ? new ScheduleColumns(
                    List.of(), guess.from(), guess.to(), List.of(), null, Rotation.NONE)
                : guess);
    return pairIdentifiers(
        project.withSchedule(project.schedule().withColumns(columns)), inputs, typed);
  }

  private static Project fillHolidays(Project project, Table table) {
    HolidayColumns given = project.schedule().holidays();
    return given.date() != null
        ? project
        : project.withSchedule(
            project.schedule().withHolidays(Refit.filled(given, Guess.holidays(table))));
  }

  /** Guesses the identifiers unless those that are set still pair the two tables. */
  private static Project pairIdentifiers(Project project, Inputs inputs, boolean typed) {
    Table input = inputs.find(Slot.INPUT);
    Table intervals = inputs.find(Slot.INTERVALS);
    ScheduleSettings schedule = project.schedule();
    List<ColumnRef> left = project.records().identifiers();
    List<ColumnRef> right = schedule.columns().identifiers();
    if (input == null || intervals == null || arePaired(left, input, right, intervals)) {
      return project;
    }
    if (typed && (!input.hasAll(left) || !intervals.hasAll(right))) {
      return project;
    }
    Guess.Pairs pairs =
        typed
            ? Guess.identifiers(only(left, input), only(right, intervals))
            : Guess.identifiers(input, intervals);
    if (typed && pairs.left().size() < Math.max(left.size(), right.size())) {
      return project;
    }
    return project
        .withRecords(project.records().withIdentifiers(pairs.left()))
        .withSchedule(schedule.withColumns(schedule.columns().withIdentifiers(pairs.right())));
  }

  /** Where the records name no schedule, the staff table may. */
  private static Project pairStaff(Project project, Inputs inputs) {
    Table table = inputs.find(Slot.STAFF);
    Table intervals = inputs.find(Slot.INTERVALS);
    if (table == null || intervals == null || !project.records().identifiers().isEmpty()) {
      return project;
    }
    StaffColumns staff = project.attendance().staff();
    ScheduleSettings schedule = project.schedule();
    // A staff table that is not mapped yet must stay so, or its other columns are never guessed.
    if (staff.person().isEmpty()
        || arePaired(staff.identifiers(), table, schedule.columns().identifiers(), intervals)) {
      return project;
    }
    Guess.Pairs pairs = Guess.identifiers(table, intervals);
    if (pairs.left().isEmpty()) {
      return project;
    }
    return project
        .withAttendance(
            project
                .attendance()
                .with(
                    Lens.of(StaffColumns.class, StaffColumns::identifiers)
                        .with(staff, pairs.left())))
        .withSchedule(schedule.withColumns(schedule.columns().withIdentifiers(pairs.right())));
  }

  private static boolean arePaired(
      List<ColumnRef> left, Table leftTable, List<ColumnRef> right, Table rightTable) {
    return !left.isEmpty()
        && left.size() == right.size()
        && leftTable.hasAll(left)
        && rightTable.hasAll(right);
  }

  /** The table with just these columns, or with all if none is named. */
  private static Table only(List<ColumnRef> columns, Table table) {
    return columns.isEmpty() ? table : table.only(columns);
  }
}
