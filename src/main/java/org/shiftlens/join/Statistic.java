package org.shiftlens.join;

import org.shiftlens.settings.Choice;

/** What a one-to-one join can tell of a column over each target's matches. */
public enum Statistic implements Choice {
  SUM,
  MEAN,
  MIN,
  MAX,
  RANGE,
  /** Of a sample. */
  DEVIATION,
  /** Of a sample. */
  VARIANCE,
  /** The cell of the match that stands first in the join table. */
  FIRST
}
