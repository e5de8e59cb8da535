package org.shiftlens.scheduleedit.picture;

import org.shiftlens.settings.Choice;

/** What the page shows. */
public enum Mode implements Choice {
  SCHEDULE,
  GROUPS,
  PROPOSED,
  HOLIDAYS
}
