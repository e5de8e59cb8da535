package org.shiftlens.io.write.print;

import java.util.Arrays;

/** One thread's room for rows while they are printed, small enough for the processor's cache. */
final class Lines {
  static final int MOST = 128;

  private final Bytes[] lines = new Bytes[MOST];

  Lines() {
    Arrays.setAll(lines, at -> new Bytes());
  }

  /** Adds up to {@link #MOST} rows to the output, and gives the position at which each ends. */
  int[] print(Printer printer, int firstRow, int endRow, Bytes out) {
    int[] rows = new int[endRow - firstRow];
    for (int at = 0; at < rows.length; at++) {
      rows[at] = firstRow + at;
    }
    printer.print(rows, lines);
    int[] ends = new int[rows.length];
    for (int at = 0; at < rows.length; at++) {
      lines[at].moveTo(out);
      ends[at] = out.size();
    }
    return ends;
  }
}
