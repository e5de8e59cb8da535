package org.shiftlens.compare;

import org.shiftlens.settings.Setting;

/** The settings that only the schedule comparison has. */
public enum CompareField implements Setting {
  RESULT,
  BLANK_ROW,
  BLANK_TEXT,
  LANES
}
