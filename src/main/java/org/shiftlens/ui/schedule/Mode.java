package org.shiftlens.ui.schedule;

import org.shiftlens.settings.Choice;

/** What the page shows. */
enum Mode implements Choice {
  SCHEDULE,
  GROUPS,
  PROPOSED,
  HOLIDAYS
}
