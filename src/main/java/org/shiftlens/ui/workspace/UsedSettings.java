package org.shiftlens.ui.workspace;

import java.util.Map;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.time.Zone;

/**
 * The settings of a run with its automatic columns found, as far as the run got.
 *
 * @param chosen the project that was run
 */
public record UsedSettings(Project chosen, SettingLines lines) {
  static UsedSettings none() {
    return new UsedSettings(Project.empty(), new SettingLines());
  }

  static UsedSettings of(Result result) {
    SettingLines lines = new SettingLines();
    result.outcome().describe(lines);
    return new UsedSettings(result.project(), lines);
  }

  /** For a refused run, whose cause may lie in a column of the schedule or the holidays. */
  static UsedSettings ofSchedule(Project project, Map<Slot, Table> tables) {
    ScheduleSettings found =
        ScheduleCompletion.of(project.schedule(), new Inputs(tables, Zone.of(project.zone())));
    SettingLines lines = new SettingLines();
    found.describe(lines);
    return new UsedSettings(
        project, lines.add(ScheduleField.ROTATION_WEEK, found.columns().rotation().week()));
  }

  /** The headers of a setting's columns; empty if it has none, or none is known. */
  public String of(Setting setting) {
    return lines.valueOf(setting);
  }

  public boolean has(Setting setting) {
    return !of(setting).isEmpty();
  }
}
