package org.shiftlens.attendance.settings;

import org.shiftlens.settings.Choice;

/** What a row of the result stands for. */
public enum ListBy implements Choice {
  DAY,
  FINDING,
  WEEK,
  MONTH,
  PERSON,
  GROUP,
  DEPARTMENT
}
