package org.shiftlens.io.write;

import java.util.List;
import org.shiftlens.table.Table;

/**
 * What an export holds. A workbook gets every sheet; CSV gets the first.
 *
 * @param sheets at least one
 */
public record Report(List<Sheet> sheets) {
  /** A named table. */
  public record Sheet(String name, Table table) {}
}
