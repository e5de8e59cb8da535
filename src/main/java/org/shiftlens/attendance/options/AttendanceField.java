package org.shiftlens.attendance.options;

import org.shiftlens.settings.Setting;

/** The settings that only attendance has. */
public enum AttendanceField implements Setting {
  LIST,
  LEAVE_PERSON,
  LEAVE_FROM,
  LEAVE_TO,
  LEAVE_DATE,
  LEAVE_TYPE,
  STAFF_PERSON,
  STAFF_ID,
  STAFF_FROM,
  STAFF_TO,
  ROSTER_PERSON,
  ROSTER_FROM,
  ROSTER_TO,
  ROSTER_DATE,
  ROSTER_BREAK,
  ROSTER_SCOPE,
  BREAK,
  INTERVAL_BREAK,
  BREAK_UNIT,
  DEDUCT_BREAK,
  GRACE,
  ROUND,
  ROUNDING,
  NIGHT_FROM,
  NIGHT_TO,
  RULES,
  LONGEST_DAY,
  LONGEST_WEEK,
  AVERAGE_WEEK,
  AVERAGE_OVER,
  REQUIRED_BREAK,
  SHORTEST_BREAK,
  DAILY_REST,
  WEEKLY_REST,
  CORRECTIONS
}
