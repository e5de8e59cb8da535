package org.shiftlens.attendance.totals;

import org.shiftlens.settings.Choice;

/** The ids of the lists' columns that hold no measure. */
public enum Heading implements Choice {
  DATE,
  FINDINGS,
  FIRST_IN,
  LAST_OUT,
  LEAVE_TYPE,
  GROUP,
  CORRECTIONS,
  DEPARTMENT
}
