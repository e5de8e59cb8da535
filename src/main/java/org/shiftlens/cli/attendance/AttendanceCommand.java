package org.shiftlens.cli.attendance;

import java.util.Optional;
import org.shiftlens.cli.PaperOptions;
import org.shiftlens.cli.TimesheetCommand;
import org.shiftlens.project.AnalysisKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code attendance} command. */
@Command(name = "attendance")
public final class AttendanceCommand extends TimesheetCommand {
  @Mixin private PaperOptions paper = new PaperOptions();

  public AttendanceCommand() {
    super(AnalysisKind.ATTENDANCE);
  }

  @Override
  protected Optional<PaperOptions> paper() {
    return Optional.of(paper);
  }
}
