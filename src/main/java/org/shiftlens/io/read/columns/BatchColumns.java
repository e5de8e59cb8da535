package org.shiftlens.io.read.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.Rows;
import org.shiftlens.io.read.layout.Remark;
import org.shiftlens.io.read.layout.Shape;

/** The data of one batch, collected on one thread before it is known where its rows belong. */
final class BatchColumns implements Rows.Sink {
  /** A row with a remark; the index counts from the start of the batch. */
  record Remarked(int index, Remark remark, String[] cells) {}

  /** A short loop over one column runs far faster than a walk along each row. */
  private static final int ROWS_AT_A_TIME = 128;

  private final Shape shape;
  private final IntFunction<ColumnPart> newPart;
  private final int firstDataIndex;
  private final List<ColumnPart> parts = new ArrayList<>();
  private final List<Remarked> remarked = new ArrayList<>();

  /** Pairs of a row of this block and its index in the batch, wherever rows were left out. */
  private final IntArrayList runs = new IntArrayList();

  /** The last rows, which the parts have yet to take. */
  private final String[][] waiting = new String[ROWS_AT_A_TIME][];

  private int waitingCount;
  private int rowCount;
  private int nextIndex = -1;

  /** Only the first batch of a source holds its titles and header. */
  BatchColumns(Shape shape, boolean first, IntFunction<ColumnPart> newPart) {
    this.shape = shape;
    this.newPart = newPart;
    firstDataIndex = first ? shape.start().firstDataRow() - 1 : 0;
  }

  @Override
  public void row(int index, String[] cells) {
    int filled = cells.length;
    while (filled > 0 && cells[filled - 1].isEmpty()) {
      filled--;
    }
    if (filled == 0 || (index < firstDataIndex && index == shape.start().headerRow() - 1)) {
      return;
    }
    Remark remark = index < firstDataIndex ? Remark.TITLE : shape.remarkOn(cells);
    remark = filled > Limits.COLUMNS ? Remark.TOO_MANY_COLUMNS : remark;
    if (remark != null) {
      remarked.add(new Remarked(index, remark, cells));
      if (remark != Remark.TOO_FEW_CELLS) {
        return;
      }
    }
    if (index != nextIndex) {
      runs.add(rowCount);
      runs.add(index);
    }
    nextIndex = index + 1;
    while (parts.size() < Math.max(filled, shape.names().size())) {
      parts.add(newPart.apply(parts.size()));
    }
    for (String cell : cells) {
      if (cell.length() > Limits.CELL_CHARACTERS) {
        remarked.add(new Remarked(index, Remark.CELL_TOO_LONG, cells));
      }
    }
    rowCount++;
    waiting[waitingCount++] = cells;
    if (waitingCount == waiting.length) {
      flush();
    }
  }

  /** Must follow the last row. */
  void flush() {
    String[] cells = new String[waitingCount];
    for (int column = 0; column < parts.size(); column++) {
      for (int at = 0; at < cells.length; at++) {
        String cell = column < waiting[at].length ? waiting[at][column] : "";
        cells[at] = cell.length() > Limits.CELL_CHARACTERS ? "" : cell;
      }
      parts.get(column).add(cells, rowCount - cells.length);
    }
    waitingCount = 0;
  }

  @Override
  public void malformed(int index, String line) {
    remarked.add(
        new Remarked(
            index,
            index < firstDataIndex ? Remark.TITLE : Remark.STRAY_QUOTE,
            new String[] {line}));
  }

  int rowCount() {
    return rowCount;
  }

  List<ColumnPart> parts() {
    return parts;
  }

  List<Remarked> remarked() {
    return remarked;
  }

  IntList runs() {
    return runs;
  }
}
