package org.shiftlens.analysis;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** How the values of a {@link Measure} make a total. */
public enum Totalling {
  SUM,
  /** Each person's last value, as of a closing balance. Those of several people add up. */
  LAST,
  MAXIMUM;

  /**
   * Totals rows, which are in order of person and time, into lines. A line without rows is 0.
   *
   * @param lineOfRow negative for a row that counts nowhere
   */
  public long[] of(IntToLongFunction valueOfRow, int[] personOfRow, int[] lineOfRow, int lines) {
    long[] totals = new long[lines];
    int[] personOfLine = new int[lines];
    Arrays.fill(personOfLine, -1);
    for (int row = lineOfRow.length - 1; row >= 0; row--) {
      int line = lineOfRow[row];
      if (line >= 0) {
        long value = valueOfRow.applyAsLong(row);
        totals[line] =
            switch (this) {
              case SUM -> totals[line] + value;
              case LAST -> totals[line] + (personOfLine[line] == personOfRow[row] ? 0 : value);
              case MAXIMUM -> personOfLine[line] < 0 ? value : Math.max(totals[line], value);
            };
        personOfLine[line] = personOfRow[row];
      }
    }
    return totals;
  }
}
