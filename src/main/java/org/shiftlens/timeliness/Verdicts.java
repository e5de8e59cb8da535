package org.shiftlens.timeliness;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;

/** What one check says of each row. */
record Verdicts(Rule rule, int[] codes) {
  static final int UNCHECKED = 0;
  static final int ON_TIME = 1;
  static final int LATE = 2;

  private static final List<Cell> CELLS =
      List.of(Cell.empty(), new Cell.Flag(true), new Cell.Flag(false));

  Column column() {
    return new CodedColumn(codes, CELLS);
  }

  VerdictCounts tally(IntStream rows) {
    int[] counts = new int[CELLS.size()];
    rows.forEach(row -> counts[codes[row]]++);
    return new VerdictCounts(counts[ON_TIME], counts[LATE], counts[UNCHECKED]);
  }
}
