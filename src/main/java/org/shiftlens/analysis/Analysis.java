package org.shiftlens.analysis;

import java.util.List;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The settings record of an analysis. The form, the command line and the project file fill it. */
public interface Analysis {
  /** The tables it can use, needed or not. */
  List<Slot> slots();

  /** Its settings, in the order in which options are applied and the workbook lists them. */
  List<Declared> settings();

  /** Itself, for those to be read from. */
  default Record root() {
    return (Record) this;
  }

  /**
   * Validates the settings and computes the result's rows.
   *
   * @throws SettingsRefusal with all that is missing or wrong
   */
  Outcome run(Inputs inputs, Memo memo, Progress progress);
}
