package org.shiftlens.text;

import java.util.List;
import java.util.Locale;

/** The language of every text the program shows or writes. It is English until someone sets it. */
public final class Language {
  /** The languages that have bundles. */
  public static final List<Locale> ALL = List.of(Locale.UK, Locale.GERMANY);

  private static volatile Locale texts = Locale.UK;
  private static volatile Locale spreadsheets = Locale.UK;

  private Language() {}

  /** Chooses the bundles, and how dates and numbers look on screen. Never affects a figure. */
  public static Locale locale() {
    return texts;
  }

  /** How this computer's spreadsheet program reads dates and numbers, whatever our language is. */
  public static Locale spreadsheetLocale() {
    return spreadsheets;
  }

  public static void use(Locale locale) {
    use(locale, locale);
  }

  public static void use(Locale ofTexts, Locale ofSpreadsheets) {
    texts = ofTexts;
    spreadsheets = ofSpreadsheets;
  }
}
