package org.shiftlens.project;

import java.util.List;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.guess.Guess;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** Fits a project's column settings to a newly loaded table. */
public final class Mapping {
  private Mapping() {}

  /** Keeps a mapping whose columns the table has, as next month's file does; otherwise guesses. */
  public static Project adapt(Project project, Slot loaded, Inputs inputs) {
    Table table = inputs.get(loaded);
    Project adapted =
        switch (loaded) {
          case INPUT -> adaptRecords(project, table, inputs);
          case INTERVALS -> adaptSchedule(project, table, inputs);
          case HOLIDAYS -> adaptHolidays(project, table);
          default -> project;
        };
    adapted = adapted.withAttendance(project.attendance().adaptedTo(loaded, inputs));
    // A mapping that is kept whole keeps the identifiers too, even none.
    return (adapted.equals(project) ? adapted : pairStaff(adapted, inputs))
        .withJoin(project.join().adaptedTo(loaded, inputs))
        .withTimeliness(project.timeliness().adaptedTo(loaded, inputs));
  }

  private static Project adaptRecords(Project project, Table table, Inputs inputs) {
    RecordColumns records = project.records();
    if (ColumnRef.fit(records.withIdentifiers(List.of()), table)) {
      boolean keepsLanes = table.hasAll(project.compare().lanes());
      Project kept =
          keepsLanes ? project : project.withCompare(project.compare().withLanes(records.person()));
      return table.hasAll(records.identifiers()) ? kept : pairIdentifiers(kept, inputs);
    }
    RecordColumns guessed = Guess.records(table).withIdentifiers(records.identifiers());
    return pairIdentifiers(
        project.withRecords(guessed).withCompare(project.compare().withLanes(guessed.person())),
        inputs);
  }

  private static Project adaptSchedule(Project project, Table table, Inputs inputs) {
    ScheduleColumns columns = project.schedule().columns();
    if (ColumnRef.fit(columns.withIdentifiers(List.of()), table)) {
      return table.hasAll(columns.identifiers()) ? project : pairIdentifiers(project, inputs);
    }
    ScheduleColumns guessed = Guess.schedule(table).withIdentifiers(columns.identifiers());
    return pairIdentifiers(project.withSchedule(project.schedule().withColumns(guessed)), inputs);
  }

  private static Project adaptHolidays(Project project, Table table) {
    boolean fits = ColumnRef.fit(project.schedule().holidays(), table);
    return fits
        ? project
        : project.withSchedule(project.schedule().withHolidays(Guess.holidays(table)));
  }

  /** Guesses the identifiers unless those that are set still pair the two tables. */
  private static Project pairIdentifiers(Project project, Inputs inputs) {
    Table input = inputs.find(Slot.INPUT);
    Table intervals = inputs.find(Slot.INTERVALS);
    ScheduleSettings schedule = project.schedule();
    List<ColumnRef> left = project.records().identifiers();
    List<ColumnRef> right = schedule.columns().identifiers();
    if (input == null || intervals == null || arePaired(left, input, right, intervals)) {
      return project;
    }
    Guess.Pairs pairs = Guess.identifiers(input, intervals);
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
                .withStaff(
                    new StaffColumns(
                        staff.person(), pairs.left(), staff.validFrom(), staff.validTo())))
        .withSchedule(schedule.withColumns(schedule.columns().withIdentifiers(pairs.right())));
  }

  private static boolean arePaired(
      List<ColumnRef> left, Table leftTable, List<ColumnRef> right, Table rightTable) {
    return !left.isEmpty()
        && left.size() == right.size()
        && leftTable.hasAll(left)
        && rightTable.hasAll(right);
  }
}
