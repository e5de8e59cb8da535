package org.shiftlens.compare.week;

import org.shiftlens.settings.SettingsRefusal;

/** Asks the readers that the analyses use what they would say of a table. */
final class Trouble {
  private Trouble() {}

  /** The first thing that the reading refuses, or empty. */
  static String of(Runnable reading) {
    try {
      reading.run();
      return "";
    } catch (SettingsRefusal refusal) {
      return refusal.issues().get(0).message();
    }
  }
}
