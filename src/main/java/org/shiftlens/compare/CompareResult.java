package org.shiftlens.compare;

import org.shiftlens.settings.Choice;

/** The six results, in the order in which the form offers them. */
public enum CompareResult implements Choice {
  OVERLAP_FIRST,
  OVERLAP_ALL,
  MISSING_PER_ROW,
  MISSING_ALL,
  NOT_INCLUDED,
  CLASSIFICATION;

  boolean lists(Relation relation) {
    return switch (this) {
      case OVERLAP_FIRST, OVERLAP_ALL -> relation == Relation.OVERLAPPING;
      case MISSING_PER_ROW, MISSING_ALL -> relation == Relation.MISSING;
      case NOT_INCLUDED -> relation == Relation.NOT_INCLUDED;
      case CLASSIFICATION -> true;
    };
  }
}
