package org.shiftlens.attendance.review;

import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.Finding;

/** A finding that is not excused, of a person on a day. */
public record OpenFinding(int person, int day, Finding finding) {
  private static final int FINDING_BITS = 6;
  private static final int DAY_BITS = 26;
  private static final int DAY_OFFSET = 1 << (DAY_BITS - 1);

  static OpenFinding ofKey(long key) {
    return new OpenFinding(
        (int) (key >> (DAY_BITS + FINDING_BITS)),
        (int) ((key >> FINDING_BITS) & ((1 << DAY_BITS) - 1)) - DAY_OFFSET,
        Finding.ALL.get((int) (key & ((1 << FINDING_BITS) - 1))));
  }

  /** Orders by person, day and finding, and stays the same from one result to the next. */
  static long key(int person, int day, int finding) {
    return ((long) person << (DAY_BITS + FINDING_BITS))
        | ((long) (day + DAY_OFFSET) << FINDING_BITS)
        | finding;
  }

  long key() {
    return key(person, day, finding.ordinal());
  }

  /** Its counted day. */
  public int rowIn(DayRows days) {
    return days.rowOf(person, day);
  }
}
