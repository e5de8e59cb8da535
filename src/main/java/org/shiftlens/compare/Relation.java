package org.shiftlens.compare;

import org.shiftlens.settings.Choice;
import org.shiftlens.timeline.Shade;

/** How a piece of time stands between a record and the schedule. */
enum Relation implements Choice {
  OVERLAPPING(Shade.OVERLAP),
  MISSING(Shade.MISSING),
  NOT_INCLUDED(Shade.OUTSIDE);

  final Shade shade;

  Relation(Shade shade) {
    this.shade = shade;
  }
}
