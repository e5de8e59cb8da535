package org.shiftlens.analysis;

import java.util.List;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The settings record of an analysis. The form, the command line and the project file fill it. */
public interface Analysis {
  /** The tables it can use, needed or not. */
  List<Slot> slots();

  /**
   * Validates the settings and computes the result's rows.
   *
   * @throws SettingsRefusal with all that is missing or wrong
   */
  Outcome run(Inputs inputs, Memo memo, Progress progress);
}
