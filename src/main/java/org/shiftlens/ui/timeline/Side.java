package org.shiftlens.ui.timeline;

import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.Track;

/** One of a lane's two tracks. */
enum Side {
  UPPER,
  LOWER;

  Track of(Timeline timeline) {
    return this == UPPER ? timeline.upper() : timeline.lower();
  }
}
