package org.shiftlens.roster;

import org.shiftlens.settings.Choice;

/** What a row of the result stands for. */
public enum RosterList implements Choice {
  PERSON,
  FINDING,
  COVER,
  CHANGE,
  SCORECARD
}
