package org.shiftlens.text;

import java.util.Locale;

/** The language of every text the program shows or writes. It is English until someone sets it. */
public final class Language {
  private static volatile Locale current = Locale.UK;

  private Language() {}

  /** Chooses the bundles, and how dates and numbers look on screen. Never affects a result. */
  public static Locale locale() {
    return current;
  }

  public static void use(Locale locale) {
    current = locale;
  }
}
