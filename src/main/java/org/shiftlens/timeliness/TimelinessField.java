package org.shiftlens.timeliness;

import org.shiftlens.settings.Setting;

/** The settings of the timeliness check. The first four exist once for each check. */
public enum TimelinessField implements Setting {
  NAME,
  START,
  END,
  ALLOWED,
  CHECKS,
  EARLIER_END,
  DIFFERENCE,
  LANES;

  /** This field of the check with that index. */
  public CheckField of(int check) {
    return new CheckField(this, check);
  }
}
