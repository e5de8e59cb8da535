package org.shiftlens.ui.support;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/** Tells what a view writes into its own controls from what the user does with them. */
public final class Echo {
  private boolean muted;

  /** Changes controls without a word to the handlers. */
  public void mute(Runnable change) {
    boolean was = muted;
    muted = true;
    try {
      change.run();
    } finally {
      muted = was;
    }
  }

  /** The handler hears of every other change. */
  public <T> void onChange(ObservableValue<T> value, Consumer<T> handler) {
    value.addListener(
        (property, old, now) -> {
          if (!muted) {
            handler.accept(now);
          }
        });
  }
}
