package org.shiftlens.io.read.csv;

/**
 * Takes out quotation marks that only wrap plain cells. Many exports quote every cell, and OpenCSV
 * takes several times as long for such a line.
 */
final class NeedlessQuotes {
  private final char[] chars;
  private final char separator;
  private int at;
  private int kept;

  private NeedlessQuotes(String text, char separator) {
    this.chars = text.toCharArray();
    this.separator = separator;
  }

  /** The same rows and cells. From a line whose marks do not pair up, all is left as it is. */
  static String removeFrom(String text, char separator) {
    return text.indexOf('"') < 0 ? text : new NeedlessQuotes(text, separator).remove(text);
  }

  private String remove(String text) {
    while (at < chars.length) {
      int start = at;
      int keptBefore = kept;
      if (!copyPlainLine()) {
        at = endOfCopy(text, start);
        text.getChars(start, at, chars, keptBefore);
        kept = keptBefore + at - start;
      }
    }
    return new String(chars, 0, kept);
  }

  /** False if a cell of the line needs its marks, or has stray ones. */
  private boolean copyPlainLine() {
    char[] text = chars;
    int read = at;
    int write = kept;
    char next = separator;
    while (next == separator && read < text.length) {
      boolean quoted = text[read] == '"';
      read += quoted ? 1 : 0;
      for (; read < text.length && (next = text[read]) != '"' && !endsCell(next); read++) {
        text[write++] = next;
      }
      if (quoted && (read == text.length || text[read++] != '"')) {
        return false;
      }
      if (read < text.length) {
        next = text[read++];
        if (!endsCell(next)) {
          return false;
        }
        text[write++] = next;
      }
    }
    at = read;
    kept = write;
    return true;
  }

  private boolean endsCell(char c) {
    return c == separator || (c <= '\r' && (c == '\n' || c == '\r'));
  }

  private static int endOfCopy(String text, int start) {
    boolean open = false;
    int end = start;
    for (; end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r'; end++) {
      open ^= text.charAt(end) == '"';
    }
    return open ? text.length() : end;
  }
}
