package org.shiftlens.io.write.print;

import java.util.regex.Pattern;
import org.shiftlens.table.Names;

/** Knows which texts a spreadsheet would not leave as they are. */
public final class Formulas {
  private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+([.,]\\d+)?");

  /** Digits and their punctuation only, so nothing in it can end a quoted string. */
  private static final Pattern NUMBER_OR_DATE = Pattern.compile("[ .,(-]*\\d[\\d .,:/%)eE+-]*");

  /** The signs that start a formula, in their full-width forms too. */
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private Formulas() {}

  /** Whether it would be run. A lone minus and a negative number are not. */
  public static boolean wouldRun(String text) {
    String trimmed = Names.trim(text);
    return !trimmed.isEmpty()
        && FORMULA_STARTS.indexOf(trimmed.charAt(0)) >= 0
        && !trimmed.equals("-")
        && !NEGATIVE_NUMBER.matcher(trimmed).matches();
  }

  /** Whether it would become a number or a date, as {@code 007} and {@code 1-2} do. */
  public static boolean wouldConvert(String text) {
    return text.length() < 256 && NUMBER_OR_DATE.matcher(text).matches();
  }

  /** With an apostrophe in front if it would otherwise be run. */
  public static String defused(String text) {
    return wouldRun(text) ? "'" + text : text;
  }
}
