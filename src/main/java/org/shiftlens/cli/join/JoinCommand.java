package org.shiftlens.cli.join;

import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import picocli.CommandLine.Command;

/** The {@code join} command. */
@Command(name = "join")
public final class JoinCommand extends AnalysisCommand {
  @Override
  protected Project project() {
    return Project.empty().withActive(AnalysisKind.JOIN);
  }
}
