package org.shiftlens.project;

import org.shiftlens.settings.Choice;

/** The four analyses. */
public enum AnalysisKind implements Choice {
  COMPARE,
  ATTENDANCE,
  JOIN,
  TIMELINESS
}
