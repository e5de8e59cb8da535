package org.shiftlens.project;

import org.shiftlens.guess.Guess;
import org.shiftlens.records.RecordColumns;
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
    return adapted
        .withAttendance(project.attendance().adaptedTo(loaded, inputs))
        .withJoin(project.join().adaptedTo(loaded, inputs))
        .withTimeliness(project.timeliness().adaptedTo(loaded, inputs));
  }

  private static Project adaptRecords(Project project, Table table, Inputs inputs) {
    if (ColumnRef.fit(project.records(), table)) {
      return project.compare().lanes().isEmpty() || ColumnRef.fit(project.compare(), table)
          ? project
          : project.withCompare(project.compare().withLanes(project.records().person()));
    }
    RecordColumns records = Guess.records(table);
    return pairIdentifiers(
        project.withRecords(records).withCompare(project.compare().withLanes(records.person())),
        inputs);
  }

  private static Project adaptSchedule(Project project, Table table, Inputs inputs) {
    if (ColumnRef.fit(project.schedule().columns(), table)) {
      return project;
    }
    return pairIdentifiers(
        project.withSchedule(project.schedule().withColumns(Guess.schedule(table))), inputs);
  }

  private static Project adaptHolidays(Project project, Table table) {
    boolean fits = ColumnRef.fit(project.schedule().holidays(), table);
    return fits
        ? project
        : project.withSchedule(project.schedule().withHolidays(Guess.holidays(table)));
  }

  private static Project pairIdentifiers(Project project, Inputs inputs) {
    if (!inputs.has(Slot.INPUT) || !inputs.has(Slot.INTERVALS)) {
      return project;
    }
    Guess.Pairs pairs = Guess.identifiers(inputs.get(Slot.INPUT), inputs.get(Slot.INTERVALS));
    ScheduleSettings schedule = project.schedule();
    return project
        .withRecords(project.records().withIdentifiers(pairs.left()))
        .withSchedule(schedule.withColumns(schedule.columns().withIdentifiers(pairs.right())));
  }
}
