package org.shiftlens.cli.attendance;

import java.util.Optional;
import org.shiftlens.cli.PaperOptions;
import org.shiftlens.cli.TimesheetCommand;
import org.shiftlens.project.AnalysisKind;

/** The {@code attendance} command. */
public final class AttendanceCommand extends TimesheetCommand {
  private final PaperOptions paper = new PaperOptions(arguments);

  public AttendanceCommand() {
    super(AnalysisKind.ATTENDANCE);
  }

  @Override
  protected Optional<PaperOptions> paper() {
    return Optional.of(paper);
  }
}
