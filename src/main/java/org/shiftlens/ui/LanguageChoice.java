package org.shiftlens.ui;

import java.util.Locale;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Language;

/** The languages of the window. */
enum LanguageChoice implements Choice {
  SYSTEM,
  ENGLISH,
  GERMAN;

  static final String PREFERENCE = "language";

  private static final Locale SYSTEM_TEXTS = Locale.getDefault(Locale.Category.DISPLAY);
  private static final Locale SYSTEM_FORMATS = Locale.getDefault(Locale.Category.FORMAT);

  /** For views made from now on. Dates and numbers keep the computer's region. */
  void apply() {
    boolean german = this == GERMAN || (this == SYSTEM && SYSTEM_TEXTS.getLanguage().equals("de"));
    Locale locale =
        new Locale.Builder()
            .setLanguage(german ? "de" : "en")
            .setRegion(SYSTEM_FORMATS.getCountry())
            .build();
    Language.use(locale, SYSTEM_FORMATS);
    // For JavaFX's own texts, such as those of the date picker.
    Locale.setDefault(locale);
  }
}
