package org.shiftlens.io.read.excel;

import java.util.Arrays;
import org.shiftlens.io.read.Limits;
import org.shiftlens.time.Serials;

/** The characters that a workbook stores for one cell. Made to be reused, since cells are many. */
final class StoredValue {
  private static final int MOST_INDEX_DIGITS = 9;

  private char[] chars = new char[32];
  private int length;

  void clear() {
    length = 0;
  }

  boolean isEmpty() {
    return length == 0;
  }

  /** Stops growing once it is past the limit of a cell. */
  void append(char[] more, int from, int count) {
    if (length > Limits.CELL_CHARACTERS) {
      return;
    }
    if (length + count > chars.length) {
      chars = Arrays.copyOf(chars, length + count);
    }
    System.arraycopy(more, from, chars, length, count);
    length += count;
  }

  /** The whole number that it spells, or a {@link NumberFormatException}. */
  int toIndex() {
    int index = 0;
    for (int at = 0; at < length; at++) {
      if (chars[at] < '0' || chars[at] > '9' || at == MOST_INDEX_DIGITS) {
        return Integer.parseInt(toString().strip());
      }
      index = index * 10 + chars[at] - '0';
    }
    return index;
  }

  double toSerial() {
    return Serials.parse(chars, length);
  }

  /** Spreads texts over a small table. */
  int hash() {
    int hash = 0;
    for (int at = 0; at < length; at++) {
      hash = 31 * hash + chars[at];
    }
    return hash;
  }

  boolean spells(String text) {
    boolean same = text.length() == length;
    for (int at = 0; same && at < length; at++) {
      same = text.charAt(at) == chars[at];
    }
    return same;
  }

  @Override
  public String toString() {
    return new String(chars, 0, length);
  }
}
