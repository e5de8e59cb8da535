package org.shiftlens.roster;

import org.shiftlens.analysis.Measure;
import org.shiftlens.analysis.Totalling;
import org.shiftlens.settings.Choice;

/** What is counted for each person of a roster. */
public enum Tally implements Measure, Choice {
  PLANNED,
  SHIFTS,
  NIGHTS,
  NIGHTS_IN_A_ROW,
  WEEKENDS,
  SHORT_RESTS,
  RULES_BROKEN,
  LEAVE,
  CONTRACT;

  @Override
  public Unit unit() {
    return this == PLANNED || this == LEAVE || this == CONTRACT ? Unit.HOURS : Unit.COUNT;
  }

  @Override
  public Totalling totalling() {
    return this == NIGHTS_IN_A_ROW ? Totalling.MAXIMUM : Totalling.SUM;
  }
}
