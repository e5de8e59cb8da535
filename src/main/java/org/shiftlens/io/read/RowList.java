package org.shiftlens.io.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.shiftlens.io.read.layout.Head;

/** A batch of rows that are already split into cells. */
public final class RowList implements Rows.Batch {
  /** Enough to be worth a thread's while. */
  private static final int FULL_CELLS = 1 << 15;

  private final IntArrayList indexes = new IntArrayList();
  private final List<String[]> rows = new ArrayList<>();
  private int cellCount;

  public void add(int index, String... cells) {
    indexes.add(index);
    rows.add(cells);
    cellCount += cells.length;
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  public boolean isFull() {
    return cellCount >= FULL_CELLS && rows.size() >= Head.ROWS;
  }

  /** The rows that the batch spans, empty ones included. */
  public int rowCount() {
    return isEmpty() ? 0 : indexes.topInt() + 1;
  }

  @Override
  public Rows.Fed feed(Rows.Sink sink) {
    for (int row = 0; row < rows.size() && sink.wantsMore(); row++) {
      sink.row(indexes.getInt(row), rows.get(row));
    }
    return new Rows.Fed(rowCount(), "");
  }
}
