package org.shiftlens.ui.support;

import javafx.beans.value.ObservableValue;

/** Listeners that need neither the old value nor the new one. */
public final class Changes {
  private Changes() {}

  /** Runs the action after each change of any of the values. */
  public static void on(Runnable action, ObservableValue<?>... values) {
    for (ObservableValue<?> value : values) {
      value.addListener((property, old, now) -> action.run());
    }
  }
}
