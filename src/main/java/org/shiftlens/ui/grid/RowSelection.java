package org.shiftlens.ui.grid;

import java.util.BitSet;

/**
 * The selected positions of a grid. The table view's own model makes an object for each selected
 * row, so it only moves the cursor, and ranges of any size are kept here.
 */
final class RowSelection {
  private final BitSet positions = new BitSet();
  private int anchor = -1;

  void select(int position) {
    positions.clear();
    anchor = position;
    if (position >= 0) {
      positions.set(position);
    }
  }

  void extendTo(int position) {
    anchor = anchor < 0 ? position : anchor;
    positions.clear();
    positions.set(Math.min(anchor, position), Math.max(anchor, position) + 1);
  }

  void toggle(int position) {
    positions.flip(position);
    anchor = position;
  }

  void selectAll(int count) {
    positions.set(0, count);
  }

  boolean contains(int position) {
    return position >= 0 && positions.get(position);
  }

  BitSet copy() {
    return (BitSet) positions.clone();
  }
}
