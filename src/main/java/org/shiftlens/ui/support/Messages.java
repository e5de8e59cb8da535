package org.shiftlens.ui.support;

import org.shiftlens.text.Refusal;

/** Tells the user how something went, without taking the keyboard from them. */
public interface Messages {
  /** Fades by itself. */
  void inform(String message);

  /** Stays until it is closed; a cancellation only informs. */
  void refuse(Refusal refusal);
}
