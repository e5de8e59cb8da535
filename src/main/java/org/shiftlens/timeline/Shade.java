package org.shiftlens.timeline;

import org.shiftlens.settings.Choice;

/** What an analysis found about a stretch of time. Each has one colour and pattern everywhere. */
public enum Shade implements Choice {
  OVERLAP,
  WITHIN,
  MISSING,
  OUTSIDE,
  LEAVE,
  ON_TIME,
  LATE
}
