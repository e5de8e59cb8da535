package org.shiftlens.io.write;

/** Spells the cells of a row, in one column or several. Several threads call it at once. */
@FunctionalInterface
interface Printer {
  void print(int row, Bytes out);
}
