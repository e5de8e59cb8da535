package org.shiftlens.attendance.days;

import org.shiftlens.attendance.settings.Finding;

/** Something that few days have. */
public sealed interface Detail {
  int day();

  /** A type of leave that the day has, or that was entered for it and earns nothing. */
  record OfLeave(int day, int type) implements Detail {}

  /** What was measured for a finding that has no figure of its own. */
  record OfFinding(int day, Finding finding, long millis) implements Detail {}
}
