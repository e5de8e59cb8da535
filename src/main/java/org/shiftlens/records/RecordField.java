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
  PERSON,
  ZONE
}
