package org.shiftlens.schedule;

import org.shiftlens.settings.Choice;

/** What a schedule row with equal From and To plans. */
public enum SameTime implements Choice {
  /** Attendance asks before it takes 00:00–00:00 beside ordinary rows for 24 hours. */
  FULL_DAY,
  IGNORE,
  /** The user has said that 00:00–00:00 lasts 24 hours too. */
  ALWAYS_FULL_DAY
}
