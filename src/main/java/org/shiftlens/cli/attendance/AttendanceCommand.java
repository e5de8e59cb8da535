package org.shiftlens.cli.attendance;

import org.shiftlens.cli.TimesheetCommand;
import org.shiftlens.project.AnalysisKind;
import picocli.CommandLine.Command;

/** The {@code attendance} command. */
@Command(name = "attendance")
public final class AttendanceCommand extends TimesheetCommand {
  public AttendanceCommand() {
    super(AnalysisKind.ATTENDANCE);
  }
}
