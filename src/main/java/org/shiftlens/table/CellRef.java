package org.shiftlens.table;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell of a sheet. Rows and columns count from 1. */
public record CellRef(int row, int column) {
  private static final Pattern NAME = Pattern.compile("([A-Z]{1,3})([1-9][0-9]{0,7})");

  /** The cell that a name such as {@code C5} means, in any letter case. */
  public static Optional<CellRef> parse(String name) {
    Matcher parts = NAME.matcher(name.strip().toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      return Optional.empty();
    }
    int column = parts.group(1).chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1);
    return Optional.of(new CellRef(Integer.parseInt(parts.group(2)), column));
  }

  /** A, B, and after Z, AA. */
  public static String letters(int column) {
    return column <= 0 ? "" : letters((column - 1) / 26) + (char) ('A' + (column - 1) % 26);
  }

  @Override
  public String toString() {
    return letters(column) + row;
  }
}
