package org.shiftlens.io.write;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;

/**
 * How a workbook presents a table. CSV ignores all of it.
 *
 * @param title a heading above the table, or empty
 * @param notes lines between the title and the table
 * @param frozenColumns how many leading columns stay in view
 * @param totals a bold row below the table with a cell for each column, or empty
 */
public record SheetLayout(
    String title,
    List<String> notes,
    int frozenColumns,
    boolean filtered,
    List<Cell> totals,
    @Nullable Tints tints) {
  /** A header with filters, and the rows. */
  public static final SheetLayout PLAIN = new SheetLayout("", List.of(), 0, true, List.of(), null);

  /** Colours cells by their place in the table. Several threads call it at once. */
  @FunctionalInterface
  public interface Tints {
    Tint at(int row, int column);
  }

  public SheetLayout withTitle(String title) {
    return new SheetLayout(title, notes, frozenColumns, filtered, totals, tints);
  }

  public SheetLayout withNotes(List<String> notes) {
    return new SheetLayout(title, List.copyOf(notes), frozenColumns, filtered, totals, tints);
  }

  public SheetLayout withFrozenColumns(int frozenColumns) {
    return new SheetLayout(title, notes, frozenColumns, filtered, totals, tints);
  }

  public SheetLayout withoutFilter() {
    return new SheetLayout(title, notes, frozenColumns, false, totals, tints);
  }

  public SheetLayout withTotals(List<Cell> totals) {
    return new SheetLayout(title, notes, frozenColumns, filtered, List.copyOf(totals), tints);
  }

  public SheetLayout withTints(Tints tints) {
    return new SheetLayout(title, notes, frozenColumns, filtered, totals, tints);
  }
}
