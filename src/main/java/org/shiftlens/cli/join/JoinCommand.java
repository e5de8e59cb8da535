package org.shiftlens.cli.join;

import org.shiftlens.cli.SettingsCommand;
import org.shiftlens.join.TemporalJoin;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** The {@code join} command. */
public final class JoinCommand extends SettingsCommand {
  public JoinCommand() {
    super(AnalysisKind.JOIN, Slot.TARGET, Slot.JOIN);
  }

  /**
   * The form hides a setting that has no effect; here it is refused. The distance has no default.
   */
  @Override
  protected Project project() {
    Project project = super.project();
    refuseIf(
        options().has("--distance") && !project.join().relationship().takesDistance(),
        "idleDistance");
    refuseIf(
        options().has("--only-unmatched")
            && options().has("--keep-all", "--relation-column", "--statistic"),
        "unmatchedAlone");
    refuseIf(options().has("--statistic") && !options().has("--one-to-one"), "idleStatistic");
    refuseIf(
        options().has("--relation-column") && options().has("--one-to-one"), "idleRelationColumn");
    return options().has("--distance")
        ? project
        : Lens.of(TemporalJoin.class, TemporalJoin::distance).with(project, "");
  }

  private static void refuseIf(boolean wrong, String key) {
    if (wrong) {
      throw new Refusal(Texts.of(JoinCommand.class).get(key));
    }
  }
}
