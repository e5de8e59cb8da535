package org.shiftlens.cli;

import java.util.Optional;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordField;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** A command on records and a schedule, whose records may be a log of single punches. */
public abstract class TimesheetCommand extends SettingsCommand {
  protected TimesheetCommand(AnalysisKind kind) {
    this(kind, Slot.INPUT);
  }

  protected TimesheetCommand(AnalysisKind kind, Slot... required) {
    super(kind, required);
  }

  /**
   * An option that only a log has makes the records one, so that its punch column can be guessed.
   */
  @Override
  protected Project project() {
    Optional<Declared> ofLog =
        options()
            .given()
            .filter(setting -> setting.declaration().needed() == RecordField.LAYOUT)
            .findFirst();
    boolean spans = options().has("--from", "--to", "--end-date", "--duration");
    if (spans && options().has("--punch")) {
      throw new Refusal(Texts.of(TimesheetCommand.class).get("punchOrSpan"));
    }
    if (ofLog.isPresent() && !options().has("--punch") && (spans || !guesses())) {
      throw SettingOptions.idle(ofLog.get());
    }
    return options()
        .project(
            project ->
                implied(
                    ofLog.isPresent() ? project.withRecords(project.records().asLog()) : project));
  }

  /**
   * To name the column of last days, or of a rotation's weeks, is to say that it is as documented.
   */
  private Project implied(Project project) {
    Project ends =
        options().has("--holiday-end")
            ? Lens.of(HolidayColumns.class, HolidayColumns::endMeans)
                .with(project, HolidayColumns.EndMeans.LAST_DAY)
            : project;
    return Lens.of(Rotation.class, Rotation::ownLengths)
        .with(ends, options().has("--rotation-week"));
  }
}
