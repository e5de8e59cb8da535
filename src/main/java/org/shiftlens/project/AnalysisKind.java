package org.shiftlens.project;

import org.shiftlens.settings.Choice;

/** The analyses. */
public enum AnalysisKind implements Choice {
  COMPARE,
  ATTENDANCE,
  JOIN,
  TIMELINESS,
  ROSTER
}
