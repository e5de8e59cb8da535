package org.shiftlens.cli.roster;

import org.shiftlens.cli.TimesheetCommand;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.roster.RosterList;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The {@code roster} command, which needs no records. */
public final class RosterCommand extends TimesheetCommand {
  public RosterCommand() {
    super(AnalysisKind.ROSTER, new Slot[0]);
  }

  /** An empty list would pass for "nothing changed". */
  @Override
  protected Project project() {
    Project project = super.project();
    if (project.roster().list() == RosterList.CHANGE && !options().has("--proposed", "--input")) {
      throw new Refusal(Texts.of(RosterCommand.class).get("nothingToCompare"));
    }
    return project;
  }
}
