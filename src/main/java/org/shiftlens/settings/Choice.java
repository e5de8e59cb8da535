package org.shiftlens.settings;

import java.util.Locale;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;

/** An enum constant with a label and help in its package's texts. */
public interface Choice extends Labelled {
  @Override
  default String label() {
    return Texts.of(getClass()).of((Enum<?>) this);
  }

  default String help() {
    return Texts.of(getClass()).of((Enum<?>) this, "help");
  }

  /** A constant as the command line names it: {@code missing-all}. */
  static String argumentOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
