package org.shiftlens.cli.attendance;

import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import picocli.CommandLine.Command;

/** The {@code attendance} command. */
@Command(name = "attendance")
public final class AttendanceCommand extends AnalysisCommand {
  @Override
  protected Project project() {
    return Project.empty().withActive(AnalysisKind.ATTENDANCE);
  }
}
