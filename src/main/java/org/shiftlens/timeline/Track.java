package org.shiftlens.timeline;

import org.shiftlens.settings.Choice;
import org.shiftlens.table.Table;

/**
 * One of the two tracks that every lane has.
 *
 * @param source the table whose rows the bars stand for
 */
public record Track(Kind kind, Table source) {
  /** What the bars of a track are. */
  public enum Kind implements Choice {
    PLANNED,
    WORKED,
    TARGET,
    JOIN,
    ALLOWED,
    TAKEN,
    CURRENT,
    PROPOSED
  }
}
