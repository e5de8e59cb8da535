package org.shiftlens.records;

import org.shiftlens.settings.Setting;

/** The settings of the input table. */
public enum RecordField implements Setting {
  IDENTIFIERS,
  FROM,
  TO,
  DATE,
  END_DATE,
  DURATION,
  FURTHER_PAIRS,
  BREAK_TIMES,
  KIND,
  STATUS,
  CLOCK,
  LEAVE_KIND,
  STATUS_MEANS,
  LAYOUT,
  PUNCH,
  DIRECTION,
  IN_VALUES,
  PAIRING,
  LONGEST_SHIFT,
  REPEAT_WITHIN,
  PERSON,
  ZONE
}
