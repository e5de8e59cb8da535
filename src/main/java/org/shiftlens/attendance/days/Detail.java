package org.shiftlens.attendance.days;

import org.shiftlens.attendance.options.Finding;

/** An amount that few days have. */
public sealed interface Detail {
  int day();

  long millis();

  /** Leave of one type. */
  record OfLeave(int day, int type, long millis) implements Detail {}

  /** What was measured for a finding that has no figure of its own. */
  record OfFinding(int day, Finding finding, long millis) implements Detail {}
}
