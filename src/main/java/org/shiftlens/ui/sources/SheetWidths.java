package org.shiftlens.ui.sources;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.shiftlens.io.read.SheetView;

/** How much room a sheet's texts need, estimated from their letters. */
final class SheetWidths {
  private static final double LETTER_WIDTH = 7.2;
  private static final double PADDING = 13;
  private static final int FEWEST_LETTERS = 3;
  private static final int MOST_LETTERS = 22;
  private static final int ROWS_MEASURED = 60;

  private final SheetView sheet;
  private final Map<Integer, Double> ofColumns = new HashMap<>();

  SheetWidths(SheetView sheet) {
    this.sheet = sheet;
  }

  double ofRowNumbers() {
    return ofLetters(Math.max(2, Integer.toString(sheet.rowCount()).length()));
  }

  double ofText(int row, int column) {
    return ofLetters(SheetTile.spell(sheet.text(row, column), sheet.role(row, column)).length());
  }

  double ofColumn(int column) {
    return ofColumns.computeIfAbsent(column, this::measure);
  }

  private double measure(int column) {
    double widest =
        IntStream.rangeClosed(1, Math.min(ROWS_MEASURED, sheet.rowCount()))
            .filter(row -> !runsOn(row, column))
            .mapToDouble(row -> ofText(row, column))
            .max()
            .orElse(0);
    return Math.max(ofLetters(FEWEST_LETTERS), Math.min(ofLetters(MOST_LETTERS), widest));
  }

  /** A title or remark with room beside it widens no column. */
  private boolean runsOn(int row, int column) {
    SheetView.Role role = sheet.role(row, column);
    return role != SheetView.Role.USED
        && role != SheetView.Role.SUM
        && sheet.text(row, column + 1).isEmpty();
  }

  private static double ofLetters(int count) {
    return Math.ceil(PADDING + LETTER_WIDTH * count);
  }
}
