package org.shiftlens.io.write;

import java.util.List;
import org.shiftlens.table.Table;

/**
 * What an export holds. A workbook gets every sheet; CSV gets the first one's table.
 *
 * @param sheets at least one
 */
public record Report(List<Sheet> sheets) {
  /** A named table, and how a workbook presents it. */
  public record Sheet(String name, Table table, SheetLayout layout) {
    public Sheet(String name, Table table) {
      this(name, table, SheetLayout.PLAIN);
    }
  }
}
