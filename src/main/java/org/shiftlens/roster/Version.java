package org.shiftlens.roster;

import org.shiftlens.attendance.cover.Cover;
import org.shiftlens.settings.Choice;

/** One of the rosters that can be set side by side. */
public enum Version implements Choice {
  CURRENT,
  PROPOSED,
  /** The records, as a roster. */
  WORKED;

  public Cover.Series series() {
    return switch (this) {
      case CURRENT -> Cover.Series.PLANNED;
      case PROPOSED -> Cover.Series.PROPOSED;
      case WORKED -> Cover.Series.PRESENT;
    };
  }
}
