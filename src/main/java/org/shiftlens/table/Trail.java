package org.shiftlens.table;

import java.util.List;
import java.util.stream.Stream;

/**
 * The cells that make up a reshaped row, seen from its own cell. All rows of a grid share one.
 *
 * @param sheet the file and sheet
 */
public record Trail(Place sheet, List<Step> steps) {
  /** A cell whose row and column are each either fixed or counted from the row's own cell. */
  public record Step(int row, boolean fixedRow, int column, boolean fixedColumn) {
    public static Step at(CellRef cell) {
      return new Step(cell.row(), true, cell.column(), true);
    }
  }

  List<Place> from(int row, int column) {
    Stream<Place> others =
        steps.stream()
            .map(
                step ->
                    sheet.withCell(
                        step.row() + (step.fixedRow() ? 0 : row),
                        step.column() + (step.fixedColumn() ? 0 : column)));
    return Stream.concat(Stream.of(sheet.withCell(row, column)), others).distinct().toList();
  }
}
