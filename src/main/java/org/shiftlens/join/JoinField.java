package org.shiftlens.join;

import org.shiftlens.settings.Setting;

/** The settings of the temporal join. */
public enum JoinField implements Setting {
  TARGET_ID,
  TARGET_FROM,
  TARGET_TO,
  TARGET_DATE,
  TARGET_END_DATE,
  TARGET_DURATION,
  JOIN_ID,
  JOIN_FROM,
  JOIN_TO,
  JOIN_DATE,
  JOIN_END_DATE,
  JOIN_DURATION,
  RELATION,
  DISTANCE,
  OPERATION,
  KEPT,
  RELATION_COLUMN,
  STATISTIC
}
