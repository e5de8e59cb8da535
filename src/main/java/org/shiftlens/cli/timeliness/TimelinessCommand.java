package org.shiftlens.cli.timeliness;

import org.jspecify.annotations.Nullable;
import org.shiftlens.cli.SettingsCommand;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.timeliness.CheckField;

/** The {@code timeliness} command. */
public final class TimelinessCommand extends SettingsCommand {
  public TimelinessCommand() {
    super(AnalysisKind.TIMELINESS, Slot.CHECKED);
  }

  @Override
  protected @Nullable String optionOf(Setting setting) {
    return setting instanceof CheckField field
        ? "--check " + options().arguments("--check").get(field.check())
        : super.optionOf(setting);
  }
}
