package org.shiftlens.timeliness;

import org.shiftlens.settings.Choice;

/** What it means when one time of day ends before the other starts. */
public enum EarlierEnd implements Choice {
  EARLY,
  NEXT_DAY
}
