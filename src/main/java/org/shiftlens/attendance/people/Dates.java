package org.shiftlens.attendance.people;

import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** The days that stamps state. */
final class Dates {
  private Dates() {}

  static boolean hasDate(long stamp) {
    return Stamps.kind(stamp) == Stamps.Kind.DATE || Stamps.kind(stamp) == Stamps.Kind.DATE_TIME;
  }

  static int dayOf(long stamp) {
    return Millis.dayOf(Stamps.wall(stamp));
  }
}
