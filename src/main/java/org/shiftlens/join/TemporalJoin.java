package org.shiftlens.join;

import java.util.List;
import org.shiftlens.analysis.Analysis;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Matches rows of two tables by how they lie in time. */
public record TemporalJoin() implements Analysis {
  public static final TemporalJoin DEFAULT = new TemporalJoin();

  /** Keeps the columns that a newly loaded table has, and guesses the others. */
  public TemporalJoin adaptedTo(Slot loaded, Inputs inputs) {
    return this;
  }

  @Override
  public List<Slot> slots() {
    return List.of(Slot.TARGET, Slot.JOIN);
  }

  @Override
  public Outcome run(Inputs inputs, Memo memo, Progress progress) {
    throw new UnsupportedOperationException();
  }
}
