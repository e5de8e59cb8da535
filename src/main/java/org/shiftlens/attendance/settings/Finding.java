package org.shiftlens.attendance.settings;

import java.util.List;
import org.shiftlens.settings.Choice;

/** What may deserve a look on a person's day. */
public enum Finding implements Choice {
  ABSENT,
  LATE,
  LEFT_EARLY,
  GAP,
  UNSCHEDULED,
  INCOMPLETE,
  OVERLAPPING,
  LONG_DAY,
  LONG_WEEK,
  LONG_AVERAGE,
  SHORT_BREAK,
  LONG_STRETCH,
  SHORT_DAILY_REST,
  SHORT_WEEKLY_REST;

  public static final List<Finding> ALL = List.of(values());

  /** The bits of the broken working-time rules. */
  public static final int RULES = (1 << ALL.size()) - LONG_DAY.bit();

  /** Its place in a set that is held as a number. */
  public int bit() {
    return 1 << ordinal();
  }

  public boolean isIn(int bits) {
    return (bits & bit()) != 0;
  }
}
