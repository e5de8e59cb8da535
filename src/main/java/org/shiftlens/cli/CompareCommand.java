package org.shiftlens.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shiftlens.compare.CompareField;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code compare} command. */
@Command(name = "compare")
final class CompareCommand extends AnalysisCommand {
  @Mixin private TimesheetOptions timesheet = new TimesheetOptions();

  @Option(names = "--result", paramLabel = "NAME", required = true)
  private String result = "";

  @Option(names = "--blank-row", paramLabel = "TEXT")
  private @Nullable String blankText;

  @Override
  protected Project project() {
    Project project = timesheet.project();
    CompareResult chosen = Converters.constant(CompareResult.class, "--result", result);
    return project.withCompare(
        new CompareOptions(
            chosen,
            blankText != null,
            Objects.toString(blankText, ""),
            project.records().person()));
  }

  @Override
  protected @Nullable String optionOf(Setting setting) {
    return setting == CompareField.LANES ? "--person" : TimesheetOptions.optionOf(setting);
  }

  @Override
  protected void refuseIdle(Project project, Inputs inputs) {
    timesheet.refuseIdle(project, inputs);
  }
}
