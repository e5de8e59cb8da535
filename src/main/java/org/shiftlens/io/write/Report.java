package org.shiftlens.io.write;

import java.util.List;
import org.shiftlens.table.Table;

/**
 * What an export holds. A workbook gets every sheet; CSV gets the first one's table.
 *
 * @param sheets at least one
 * @param opensOn the index of the sheet that a workbook shows when it is opened
 */
public record Report(List<Sheet> sheets, int opensOn) {
  public Report(List<Sheet> sheets) {
    this(sheets, 0);
  }

  /** A named table, and how a workbook presents it. */
  public record Sheet(String name, Table table, SheetLayout layout) {
    public Sheet(String name, Table table) {
      this(name, table, SheetLayout.PLAIN);
    }

    /** With all its rows in another order, each keeping its colours. */
    public Sheet inOrder(int[] rows) {
      SheetLayout.Tints tints = layout.tints();
      return new Sheet(
          name,
          table.select(rows),
          tints == null ? layout : layout.withTints((row, column) -> tints.at(rows[row], column)));
    }
  }
}
