package org.shiftlens.ui.workspace;

import java.util.Map;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.time.Zone;

/**
 * The settings of a run with its automatic columns found, as far as the run got.
 *
 * @param chosen the project that was run
 */
public record UsedSettings(Project chosen, Record found) {
  static UsedSettings none() {
    return new UsedSettings(Project.empty(), ScheduleSettings.DEFAULT);
  }

  static UsedSettings of(Result result) {
    return new UsedSettings(result.project(), result.outcome().used().root());
  }

  /** For a refused run, whose cause may lie in a column of the schedule or the holidays. */
  static UsedSettings ofSchedule(Project project, Map<Slot, Table> tables) {
    return new UsedSettings(
        project,
        ScheduleCompletion.of(project.schedule(), new Inputs(tables, Zone.of(project.zone()))));
  }

  /** The headers of a setting's columns; empty if it has none, or none is known. */
  public String of(Declared setting) {
    return setting.declaration().spell(found);
  }

  public boolean has(Declared setting) {
    return !of(setting).isEmpty();
  }
}
