package org.shiftlens.join;

import org.shiftlens.settings.Choice;

/** Whether the result has a row for each pair or for each target. */
public enum Operation implements Choice {
  ONE_TO_MANY,
  ONE_TO_ONE
}
