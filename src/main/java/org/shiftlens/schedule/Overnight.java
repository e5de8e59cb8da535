package org.shiftlens.schedule;

import org.shiftlens.settings.Choice;

/** What a schedule row such as 23:00–06:00 plans. */
public enum Overnight implements Choice {
  SAME_DAY,
  NEXT_DAY
}
