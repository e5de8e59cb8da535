package org.shiftlens.io.read;

import org.shiftlens.table.Place;

/**
 * A sheet as it stands, and what became of each cell. A reshaped sheet is whole; of a plain table
 * there is only the top. Rows and columns count from 1.
 */
public interface SheetView {
  /** What a cell was taken for. */
  enum Role {
    EMPTY,
    /** A person, a day, a value or a header. */
    USED,
    TITLE,
    SUM,
    LEGEND,
    /** Left out, and listed among the table's problems. */
    UNUSED
  }

  /** The file and sheet. */
  Place place();

  int rowCount();

  int columnCount();

  /** Empty outside the sheet. */
  String text(int row, int column);

  Role role(int row, int column);
}
