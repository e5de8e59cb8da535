package org.shiftlens.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.StampColumn;
import org.shiftlens.time.IsoText;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/**
 * A column while it is read: date-times as stamps, and all other cells as codes of their text,
 * since what those mean depends on the whole table.
 */
final class RawColumn {
  /** The cells of some rows that follow each other. Rows that no piece covers are empty. */
  private record Piece(int firstRow, int[] codes, long[] stamps) {}

  private static final int[] NO_CODES = {};
  private static final long[] NO_STAMPS = {};

  private final String name;
  private final Dictionary dictionary = new Dictionary();
  private final List<Piece> pieces = new ArrayList<>();
  private boolean hasStamps;

  /** The name is empty for a column without a header. */
  RawColumn(String name) {
    this.name = name;
  }

  String name() {
    return name;
  }

  Dictionary dictionary() {
    return dictionary;
  }

  /** The cells of one batch, collected on one thread. */
  final class Part {
    private final @Nullable TimeText parser;
    private final OrderEvidence evidence;
    private int[] codes = NO_CODES;
    private long[] stamps = NO_STAMPS;
    private boolean sawStamp;

    /** With a parser, date-times become stamps at once. */
    Part(@Nullable TimeText parser, OrderEvidence evidence, int expectedRows) {
      this.parser = parser;
      this.evidence = evidence;
      reserve(expectedRows);
    }

    /** Rows that are left out are empty. */
    void set(int row, String text) {
      if (row >= codes.length + stamps.length) {
        reserve(2 * row + 16);
      }
      if (parser == null) {
        codes[row] = dictionary.codeOf(text);
        return;
      }
      long stamp = parser.parse(text);
      if (Stamps.kind(stamp) == Stamps.Kind.DATE_TIME) {
        stamps[row] = stamp;
        sawStamp = true;
      } else {
        stamps[row] = Stamps.code(dictionary.codeOf(text));
      }
      evidence.note(parser.hint(), text);
    }

    /** Adds the first rows to the column, which must happen in their order and on one thread. */
    void append(int firstRow, int rowCount) {
      hasStamps |= sawStamp;
      pieces.add(
          parser == null
              ? new Piece(firstRow, Arrays.copyOf(codes, rowCount), NO_STAMPS)
              : new Piece(firstRow, NO_CODES, Arrays.copyOf(stamps, rowCount)));
    }

    private void reserve(int rows) {
      if (parser == null) {
        codes = Arrays.copyOf(codes, rows);
      } else {
        stamps = Arrays.copyOf(stamps, rows);
      }
    }
  }

  /** The text of a row that was added lately. */
  String text(int row) {
    long cell = cell(row);
    return Stamps.isCode(cell) ? dictionary.text(Stamps.codeOf(cell)) : IsoText.of(cell);
  }

  /** Gives the rows after {@code first}, up to {@code last}, the cell of the first. */
  void fillDown(int first, int last) {
    long cell = cell(first);
    for (int row = first + 1; row <= last; row++) {
      Piece piece = pieceOf(row);
      if (piece != null && piece.stamps().length > 0) {
        piece.stamps()[row - piece.firstRow()] = cell;
      } else if (piece != null) {
        piece.codes()[row - piece.firstRow()] = Stamps.codeOf(cell);
      }
    }
  }

  /** Empties the rows from one on, so that others can take their place. */
  void truncate(int rowCount) {
    pieces.removeIf(piece -> piece.firstRow() >= rowCount);
    Piece piece = pieceOf(rowCount);
    if (piece != null) {
      int kept = rowCount - piece.firstRow();
      pieces.set(
          pieces.size() - 1,
          new Piece(
              piece.firstRow(),
              Arrays.copyOf(piece.codes(), Math.min(kept, piece.codes().length)),
              Arrays.copyOf(piece.stamps(), Math.min(kept, piece.stamps().length))));
    }
  }

  /**
   * The whole column, with every cell that is not a stamp as text. Values are in the order of their
   * first rows, whichever thread met them first. The raw column is used up.
   */
  Column finish(int rowCount) {
    dictionary.close();
    Renumbering numbers = new Renumbering();
    int[] codes = hasStamps ? NO_CODES : new int[rowCount];
    long[] stamps = hasStamps ? new long[rowCount] : NO_STAMPS;
    for (Piece piece : pieces) {
      if (hasStamps) {
        copyStamps(piece, stamps);
      } else {
        copyCodes(piece, codes);
      }
    }
    pieces.clear();
    return hasStamps ? numbers.of(stamps) : numbers.of(codes);
  }

  private static void copyStamps(Piece piece, long[] stamps) {
    System.arraycopy(piece.stamps(), 0, stamps, piece.firstRow(), piece.stamps().length);
    for (int row = 0; row < piece.codes().length; row++) {
      stamps[piece.firstRow() + row] = Stamps.code(piece.codes()[row]);
    }
  }

  private static void copyCodes(Piece piece, int[] codes) {
    System.arraycopy(piece.codes(), 0, codes, piece.firstRow(), piece.codes().length);
    for (int row = 0; row < piece.stamps().length; row++) {
      codes[piece.firstRow() + row] = Stamps.codeOf(piece.stamps()[row]);
    }
  }

  private long cell(int row) {
    Piece piece = pieceOf(row);
    if (piece == null) {
      return Stamps.code(0);
    }
    int index = row - piece.firstRow();
    return piece.stamps().length > 0 ? piece.stamps()[index] : Stamps.code(piece.codes()[index]);
  }

  private @Nullable Piece pieceOf(int row) {
    int found =
        Collections.binarySearch(
            pieces, new Piece(row, NO_CODES, NO_STAMPS), Comparator.comparingInt(Piece::firstRow));
    if (found == -1) {
      return null;
    }
    Piece piece = pieces.get(found >= 0 ? found : -found - 2);
    return row - piece.firstRow() < piece.codes().length + piece.stamps().length ? piece : null;
  }

  private final class Renumbering {
    private final int[] numberPlusOne = new int[dictionary.size()];
    private final List<Cell> values = new ArrayList<>();

    Column of(int[] codes) {
      for (int row = 0; row < codes.length; row++) {
        codes[row] = numberOf(codes[row]);
      }
      return new CodedColumn(codes, values);
    }

    Column of(long[] stamps) {
      for (int row = 0; row < stamps.length; row++) {
        if (Stamps.isCode(stamps[row])) {
          stamps[row] = Stamps.code(numberOf(Stamps.codeOf(stamps[row])));
        }
      }
      return new StampColumn(stamps, values);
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
