package org.shiftlens.io.read.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.StampColumn;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;

/**
 * A column while it is read: date-times as stamps, and all other cells as codes of their text,
 * since what those mean depends on the whole table.
 */
final class RawColumn {
  private static final int[] NO_CODES = {};
  private static final long[] NO_STAMPS = {};

  /** The expected size may be far off while few rows are known, so it is approached in steps. */
  private static final int MOST_GROWTH = 8;

  private final String name;
  private final Dictionary dictionary = new Dictionary();
  private final BitSet hiddenDates = new BitSet();

  /** The cells are in {@link #stamps} from the first stamp on. Rows past the array are empty. */
  private int[] codes = NO_CODES;

  private long[] stamps = NO_STAMPS;
  private int stampCount;
  private boolean hasOffsets;

  /** The name is empty for a column without a header. */
  RawColumn(String name) {
    this.name = name;
  }

  String name() {
    return name;
  }

  /** The rows whose cell shows only the time of its date-time. */
  BitSet hiddenDates() {
    return hiddenDates;
  }

  Dictionary dictionary() {
    return dictionary;
  }

  /** Adds the rows of a part, after all earlier ones and on one thread. */
  void append(ColumnPart part, int firstRow, int rowCount, int expectedRows) {
    if (part.stampCount() > 0 && !hasStamps()) {
      stamps = new long[Math.max(codes.length, rowCount)];
      Arrays.setAll(stamps, row -> row < codes.length ? Stamps.code(codes[row]) : 0);
      codes = NO_CODES;
    }
    reserve(firstRow + rowCount, expectedRows);
    if (hasStamps()) {
      part.copyTo(stamps, firstRow, rowCount);
    } else {
      part.copyTo(codes, firstRow, rowCount);
    }
    stampCount += part.stampCount();
    hasOffsets |= part.hasOffsets();
  }

  String text(int row) {
    long cell = cell(row);
    return Stamps.isCode(cell) ? dictionary.text(Stamps.codeOf(cell)) : IsoText.of(cell);
  }

  /** Gives the rows after {@code first}, up to {@code last}, the cell of the first. */
  void fillDown(int first, int last) {
    reserve(last + 1, last + 1);
    fill(first + 1, last + 1, cell(first));
    hiddenDates.set(first, last + 1, hiddenDates.get(first));
  }

  /** Empties a stretch of rows, so that others can take their place. */
  void clear(int first, int end) {
    fill(first, Math.min(end, capacity()), Stamps.code(0));
  }

  /**
   * The whole column, with every cell that is not a stamp as text. Values are in the order of their
   * first rows, whichever thread met them first. The raw column is used up.
   */
  Column finish(int rowCount) {
    dictionary.close();
    Renumbering numbers = new Renumbering();
    if (hasStamps()) {
      long[] whole = Arrays.copyOf(stamps, rowCount);
      stamps = NO_STAMPS;
      return new StampColumn(
          whole, stampCount == rowCount ? List.of() : numbers.apply(whole), hasOffsets);
    }
    int[] whole = Arrays.copyOf(codes, rowCount);
    codes = NO_CODES;
    return new CodedColumn(whole, numbers.apply(whole));
  }

  private boolean hasStamps() {
    return stamps.length > 0;
  }

  private int capacity() {
    return codes.length + stamps.length;
  }

  private long cell(int row) {
    if (row >= capacity()) {
      return Stamps.code(0);
    }
    return hasStamps() ? stamps[row] : Stamps.code(codes[row]);
  }

  private void fill(int first, int end, long cell) {
    for (int row = first; row < end; row++) {
      if (hasStamps()) {
        stampCount += (Stamps.isCode(cell) ? 0 : 1) - (Stamps.isCode(stamps[row]) ? 0 : 1);
        stamps[row] = cell;
      } else {
        codes[row] = Stamps.codeOf(cell);
      }
    }
  }

  /** One large array, unlike many small ones, is never moved by the garbage collector. */
  private void reserve(int rows, int expectedRows) {
    if (rows <= capacity()) {
      return;
    }
    int capacity =
        Math.max(rows + rows / 4, (int) Math.min(expectedRows, (long) MOST_GROWTH * rows));
    if (hasStamps()) {
      stamps = Arrays.copyOf(stamps, capacity);
    } else {
      codes = Arrays.copyOf(codes, capacity);
    }
  }

  /** Numbers codes afresh in place, and gives their values. */
  private final class Renumbering {
    private final int[] numberPlusOne = new int[dictionary.size()];
    private final List<Cell> values = new ArrayList<>();

    List<Cell> apply(int[] cells) {
      for (int row = 0; row < cells.length; row++) {
        cells[row] = numberOf(cells[row]);
      }
      return values;
    }

    List<Cell> apply(long[] cells) {
      for (int row = 0; row < cells.length; row++) {
        if (Stamps.isCode(cells[row])) {
          cells[row] = Stamps.code(numberOf(Stamps.codeOf(cells[row])));
        }
      }
      return values;
    }

    private int numberOf(int code) {
      if (numberPlusOne[code] == 0) {
        values.add(Cell.ofText(dictionary.text(code)));
        numberPlusOne[code] = values.size();
      }
      return numberPlusOne[code] - 1;
    }
  }
}
