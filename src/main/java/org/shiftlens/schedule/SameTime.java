package org.shiftlens.schedule;

import org.shiftlens.settings.Choice;

/** What a schedule row with equal From and To plans. */
public enum SameTime implements Choice {
  FULL_DAY,
  IGNORE
}
