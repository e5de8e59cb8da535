package org.shiftlens.cli.timeliness;

import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import picocli.CommandLine.Command;

/** The {@code timeliness} command. */
@Command(name = "timeliness")
public final class TimelinessCommand extends AnalysisCommand {
  @Override
  protected Project project() {
    return Project.empty().withActive(AnalysisKind.TIMELINESS);
  }
}
