package org.shiftlens.io.read.csv;

import org.shiftlens.io.read.Limits;
import org.shiftlens.table.Names;

/**
 * Finds where a row with quotation marks ends, and whether they pair up. A mark opens a quotation
 * only at the start of a cell, so {@code 5" disk} is plain text.
 */
final class QuotedRow {
  enum Outcome {
    WHOLE,
    /** The text ends inside a quotation. */
    UNFINISHED,
    MALFORMED
  }

  private final String source;
  private final char separator;
  private final StringBuilder tidy = new StringBuilder();
  private final Outcome outcome;
  private int at;

  QuotedRow(String source, int start, char separator) {
    this.source = source;
    this.separator = separator;
    at = start;
    outcome = scan();
  }

  Outcome outcome() {
    return outcome;
  }

  /** The row without blanks around its quotations, and with each line break as a line feed. */
  String text() {
    return tidy.toString().replace("\r\n", "\n").replace('\r', '\n');
  }

  /** The position of the line break after the row. */
  int end() {
    return at;
  }

  private Outcome scan() {
    while (true) {
      skipSpaces();
      int from = at;
      if (source.startsWith("\"", at)) {
        int closing = closingMark();
        if ((closing < 0 ? source.length() : closing) - from > 2 * Limits.CELL_CHARACTERS) {
          return Outcome.MALFORMED;
        }
        if (closing < 0) {
          return Outcome.UNFINISHED;
        }
        at = closing + 1;
        tidy.append(source, from, at);
        skipSpaces();
        if (!atEndOfCell()) {
          return Outcome.MALFORMED;
        }
      } else {
        while (!atEndOfCell()) {
          at++;
        }
        tidy.append(source, from, at);
      }
      if (at == source.length() || source.charAt(at) != separator) {
        return Outcome.WHOLE;
      }
      tidy.append(separator);
      at++;
    }
  }

  private int closingMark() {
    int mark = source.indexOf('"', at + 1);
    while (mark >= 0 && source.startsWith("\"", mark + 1)) {
      mark = source.indexOf('"', mark + 2);
    }
    return mark;
  }

  private void skipSpaces() {
    while (!atEndOfCell() && Names.trim(source.substring(at, at + 1)).isEmpty()) {
      at++;
    }
  }

  private boolean atEndOfCell() {
    char next = at < source.length() ? source.charAt(at) : '\n';
    return next == separator || next == '\n' || next == '\r';
  }
}
