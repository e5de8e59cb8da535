package org.shiftlens.io.read.columns;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/** One column's cells in one batch, collected on one thread. Rows that are left out are empty. */
final class ColumnPart {
  private final RawColumn column;
  private final @Nullable TimeText parser;
  private final OrderEvidence evidence;
  private int[] codes = {};
  private long[] stamps = {};
  private int stampCount;
  private boolean hasOffsets;

  /** With a parser, date-times become stamps at once. */
  ColumnPart(
      RawColumn column, @Nullable TimeText parser, OrderEvidence evidence, int expectedRows) {
    this.column = column;
    this.parser = parser;
    this.evidence = evidence;
    reserve(expectedRows);
  }

  RawColumn column() {
    return column;
  }

  int stampCount() {
    return stampCount;
  }

  boolean hasOffsets() {
    return hasOffsets;
  }

  /** Takes cells as the rows from one on. */
  void add(String[] cells, int firstRow) {
    if (firstRow + cells.length > codes.length + stamps.length) {
      reserve(2 * firstRow + cells.length);
    }
    if (parser == null) {
      column.dictionary().encode(cells, codes, firstRow);
    } else {
      addStamps(parser, cells, firstRow);
    }
  }

  void copyTo(long[] target, int first, int rowCount) {
    if (parser != null) {
      System.arraycopy(stamps, 0, target, first, rowCount);
      return;
    }
    for (int row = 0; row < rowCount; row++) {
      target[first + row] = Stamps.code(codes[row]);
    }
  }

  /** For a part without stamps. */
  void copyTo(int[] target, int first, int rowCount) {
    if (parser == null) {
      System.arraycopy(codes, 0, target, first, rowCount);
      return;
    }
    for (int row = 0; row < rowCount; row++) {
      target[first + row] = Stamps.codeOf(stamps[row]);
    }
  }

  private void addStamps(TimeText parser, String[] cells, int firstRow) {
    int usual = addUsualStamps(cells, firstRow);
    stampCount += usual;
    for (int at = 0; usual < cells.length && at < cells.length; at++) {
      if (stamps[firstRow + at] == TimeText.UNREADABLE) {
        stamps[firstRow + at] = readOther(parser, cells[at]);
      }
    }
  }

  private int addUsualStamps(String[] cells, int firstRow) {
    int count = 0;
    for (int at = 0; at < cells.length; at++) {
      long stamp = TimeText.parseUsual(cells[at]);
      stamps[firstRow + at] = stamp;
      count += stamp == TimeText.UNREADABLE ? 0 : 1;
    }
    return count;
  }

  private long readOther(TimeText parser, String cell) {
    long stamp = parser.parse(cell);
    evidence.note(parser.hint(), cell);
    if (Stamps.kind(stamp) != Stamps.Kind.DATE_TIME) {
      return Stamps.code(column.dictionary().codeOf(cell));
    }
    stampCount++;
    hasOffsets |= Stamps.hasOffset(stamp);
    return stamp;
  }

  private void reserve(int rows) {
    if (parser == null) {
      codes = Arrays.copyOf(codes, rows);
    } else {
      stamps = Arrays.copyOf(stamps, rows);
    }
  }
}
