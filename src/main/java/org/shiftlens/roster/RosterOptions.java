package org.shiftlens.roster;

import java.util.List;

/**
 * The settings that only the check of rosters has.
 *
 * @param edits they change the proposed roster's table, or without one a copy of the current roster
 */
public record RosterOptions(RosterList list, List<RosterEdit> edits) {
  public static final RosterOptions DEFAULT = new RosterOptions(RosterList.PERSON, List.of());

  public RosterOptions {
    edits = List.copyOf(edits);
  }

  public RosterOptions withEdits(List<RosterEdit> others) {
    return new RosterOptions(list, others);
  }
}
