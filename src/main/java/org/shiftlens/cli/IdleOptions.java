package org.shiftlens.cli;

import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** Refuses options that would do nothing, since the user expects them to count. */
public final class IdleOptions {
  private IdleOptions() {}

  /** Refuses an option that was given without another. */
  public static void needs(String option, boolean given, String other, boolean otherGiven) {
    if (given && !otherGiven) {
      throw new Refusal(Texts.of(IdleOptions.class).get("needs", option, other));
    }
  }
}
