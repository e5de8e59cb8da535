package org.shiftlens.table;

import java.text.Normalizer;
import java.util.Locale;

/** How identifiers and headers are matched. */
public final class Names {
  private Names() {}

  /** The form in which two names are equal: trimmed, of one letter case and one composition. */
  public static String fold(String name) {
    String trimmed = trim(name);
    for (int i = 0; i < trimmed.length(); i++) {
      if (trimmed.charAt(i) >= 0x80) {
        // Through upper case, so that ß meets SS and the two Greek sigmas meet.
        String cased =
            trimmed.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(cased, Normalizer.Form.NFC);
      }
    }
    return trimmed.toLowerCase(Locale.ROOT);
  }

  /** Without blanks at its ends, the no-break and zero-width ones of pasted text included. */
  public static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isBlank(text.charAt(from))) {
      from++;
    }
    while (to > from && isBlank(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || (c >= 0x80 && (Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF));
  }
}
