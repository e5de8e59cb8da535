package org.shiftlens.io.read.excel;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.Rows;

/** An open workbook, whose cells come as the texts that a clean CSV file would hold. */
interface Book extends Closeable {
  /** A sheet's name, and whether a spreadsheet program shows it. */
  record Tab(String name, boolean visible) {}

  /** A pass over one sheet. */
  interface Cursor extends Closeable {
    /** The cells of the next row that holds anything, or null after the last. */
    String @Nullable [] next() throws IOException;

    /** The number of that row, from 1. */
    int number();

    double share();

    /** Known after the last row. */
    List<Rows.Merge> merges();

    /** See {@link Rows#hiddenDates}. */
    CellSet hiddenDates();

    @Override
    default void close() throws IOException {}
  }

  List<Tab> tabs();

  Cursor open(Tab tab) throws IOException;

  static Rows.Merge mergeOf(CellRangeAddress area) {
    return new Rows.Merge(
        area.getFirstColumn(), area.getLastColumn(), area.getFirstRow() + 1, area.getLastRow() + 1);
  }
}
