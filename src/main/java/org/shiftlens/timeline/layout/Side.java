package org.shiftlens.timeline.layout;

import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;

/** One of a lane's two tracks. */
public enum Side {
  UPPER,
  LOWER;

  public Track of(Timeline timeline) {
    return this == UPPER ? timeline.upper() : timeline.lower();
  }
}
