package org.shiftlens.io.write.print;

import java.util.List;

/**
 * Spells one column or several, for a few rows at a time: a short loop over one column runs far
 * faster than a walk along each row. Several threads call it at once.
 */
@FunctionalInterface
public interface Printer {
  /** The row of a line that gets nothing. Any negative row will do. */
  int SKIPPED = -1;

  /** Adds the cells of each row to the line at the same index. */
  void print(int[] rows, Bytes[] lines);

  /** What one row adds to its line. */
  @FunctionalInterface
  interface OfRow {
    void print(int row, Bytes line);
  }

  /** For what is too rare or too costly to deserve a loop of its own. */
  static Printer byRow(OfRow printer) {
    return (rows, lines) -> {
      for (int at = 0; at < rows.length; at++) {
        if (rows[at] >= 0) {
          printer.print(rows[at], lines[at]);
        }
      }
    };
  }

  static Printer inTurn(List<Printer> parts) {
    return (rows, lines) -> {
      for (Printer part : parts) {
        part.print(rows, lines);
      }
    };
  }
}
