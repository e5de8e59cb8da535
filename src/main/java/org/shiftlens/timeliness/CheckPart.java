package org.shiftlens.timeliness;

import org.shiftlens.settings.Choice;

/** The settings that exist once for each check. */
public enum CheckPart implements Choice {
  NAME,
  START,
  END,
  ALLOWED;

  /** This part of the check with that index. */
  public CheckField of(int check) {
    return new CheckField(this, check);
  }
}
