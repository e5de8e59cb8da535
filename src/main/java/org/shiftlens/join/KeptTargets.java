package org.shiftlens.join;

import org.shiftlens.settings.Choice;

/** Which targets the result lists. */
public enum KeptTargets implements Choice {
  MATCHED,
  ALL,
  UNMATCHED;

  boolean keeps(int matches) {
    return this == ALL || (this == MATCHED) == (matches > 0);
  }
}
