package org.shiftlens.cli;

import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;

/** The {@code compare} command. */
final class CompareCommand extends TimesheetCommand {
  CompareCommand() {
    super(AnalysisKind.COMPARE);
  }

  @Override
  protected Project project() {
    Project project = super.project();
    return project.withCompare(project.compare().withLanes(project.records().person()));
  }
}
