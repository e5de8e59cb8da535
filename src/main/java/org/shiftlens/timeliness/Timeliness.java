package org.shiftlens.timeliness;

import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Checks whether ends follow starts soon enough. */
public record Timeliness() implements Analysis {
  public static final Timeliness DEFAULT = new Timeliness();

  /** Keeps the columns that a newly loaded table has, and guesses the others. */
  public Timeliness adaptedTo(Slot loaded, Inputs inputs) {
    return this;
  }

  @Override
  public List<Slot> slots() {
    return List.of(Slot.CHECKED);
  }

  @Override
  public Outcome run(Inputs inputs, Memo memo, Progress progress) {
    throw new UnsupportedOperationException();
  }
}
