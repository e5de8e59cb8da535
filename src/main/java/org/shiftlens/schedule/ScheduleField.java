package org.shiftlens.schedule;

import org.shiftlens.settings.Setting;

/** The settings of the interval table and the holidays. */
public enum ScheduleField implements Setting {
  IDENTIFIERS,
  FROM,
  TO,
  WEEKDAYS,
  DAY_NAME,
  VALID_FROM,
  VALID_TO,
  WEEK_START,
  ROTATION_WEEK,
  ROTATION_START,
  ROTATION_WEEKS,
  SAME_TIME,
  OVERNIGHT,
  HOLIDAY_DATE,
  HOLIDAY_END,
  HOLIDAY_END_MEANS,
  HOLIDAY_NAME,
  HOLIDAY_REGION_COLUMN,
  HOLIDAY_REGION,
  HOLIDAY_HALF,
  HOLIDAY_GROUPS,
  PERIOD
}
