package org.shiftlens.table;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.shiftlens.text.Word;

/** How identifiers and headers are matched. */
public final class Names {

  /** No-break and other spaces, and the tab or line break in a cell, which look like one space. */
  private static final Pattern OTHER_SPACES =
      Pattern.compile("[\\t\\r\\n]+ *| [\\t\\r\\n]+ *|\\p{Zs}");

  private Names() {}

  /** The form in which two names are equal: trimmed, of one letter case and one composition. */
  public static String fold(String name) {
    String trimmed = trim(name);
    for (int i = 0; i < trimmed.length(); i++) {
      if (trimmed.charAt(i) >= 0x80 || trimmed.charAt(i) < ' ') {
        // Through upper case, so that ß meets SS and the two Greek sigmas meet.
        String cased =
            trimmed.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(
            OTHER_SPACES.matcher(cased).replaceAll(" "), Normalizer.Form.NFC);
      }
    }
    return trimmed.toLowerCase(Locale.ROOT);
  }

  /** The name, with a number if the folded names have it already: {@code From (2)}. They get it. */
  public static String claim(String name, Set<String> taken) {
    String free = name;
    for (int number = 2; !taken.add(fold(free)); number++) {
      free = name + " (" + number + ")";
    }
    return free;
  }

  /** Folded, and with ü as u: for order and for hints, never for matching. */
  public static String withoutAccents(String name) {
    return Word.unaccented(fold(name));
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
