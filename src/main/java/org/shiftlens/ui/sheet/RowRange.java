package org.shiftlens.ui.sheet;

/**
 * The selected rows of a grid. The grid's own selection would make an object for each cell, which
 * takes seconds in a long table.
 *
 * @param anchor the row from which Shift extends it; negative if there are none
 */
record RowRange(int anchor, int lead) {
  static RowRange of(int row) {
    return new RowRange(row, row);
  }

  RowRange extendedTo(int row) {
    return new RowRange(anchor < 0 ? row : anchor, row);
  }

  int first() {
    return Math.min(anchor, lead);
  }

  int last() {
    return Math.max(anchor, lead);
  }

  boolean contains(int row) {
    return row >= 0 && row >= first() && row <= last();
  }
}
