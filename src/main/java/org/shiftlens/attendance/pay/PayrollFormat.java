package org.shiftlens.attendance.pay;

import org.shiftlens.settings.Choice;

/** The shapes of a payroll file. */
public enum PayrollFormat implements Choice {
  PLAIN,
  LODAS,
  ADP
}
