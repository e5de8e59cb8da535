package org.shiftlens.time;

import java.util.Locale;

/** A position in a text that moves on over what it recognises. */
final class TextCursor {
  private static final int MOST_DIGITS = 9;

  private String text = "";
  private int at;
  private int digits;

  void start(String newText) {
    text = newText;
    at = 0;
  }

  int position() {
    return at;
  }

  void moveTo(int position) {
    at = position;
  }

  boolean atEnd() {
    return at == text.length();
  }

  /** The next character, or zero at the end. */
  char peek() {
    return at < text.length() ? text.charAt(at) : 0;
  }

  boolean atDigit() {
    char next = peek();
    return next >= '0' && next <= '9';
  }

  boolean take(char expected) {
    boolean found = peek() == expected;
    if (found) {
      at++;
    }
    return found;
  }

  /** Takes up to nine digits; {@link #digits} tells how many there were. */
  int number() {
    String source = text;
    int end = Math.min(source.length(), at + MOST_DIGITS);
    int position = at;
    int value = 0;
    for (; position < end; position++) {
      char digit = (char) (source.charAt(position) - '0');
      if (digit > 9) {
        break;
      }
      value = value * 10 + digit;
    }
    digits = position - at;
    at = position;
    return value;
  }

  int digits() {
    return digits;
  }

  /** Takes exactly two digits, or nothing and gives -1. */
  int pair() {
    if (at + 2 > text.length()) {
      return -1;
    }
    char tens = (char) (text.charAt(at) - '0');
    char ones = (char) (text.charAt(at + 1) - '0');
    if (tens > 9 || ones > 9) {
      return -1;
    }
    at += 2;
    return tens * 10 + ones;
  }

  /** Takes letters, and gives them in lower case. */
  String word() {
    int from = at;
    while (Character.isLetter(peek())) {
      at++;
    }
    return text.substring(from, at).toLowerCase(Locale.ROOT);
  }

  /** Takes spaces, the no-break ones that stand before AM and PM included. */
  void skipSpaces() {
    for (char next = peek(); next == ' ' || next == '\u00A0' || next == '\u202F'; next = peek()) {
      at++;
    }
  }

  /** Takes spaces and any of the given marks. */
  void skip(String marks) {
    skipSpaces();
    while (!atEnd() && marks.indexOf(peek()) >= 0) {
      at++;
      skipSpaces();
    }
  }
}
