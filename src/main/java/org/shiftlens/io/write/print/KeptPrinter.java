package org.shiftlens.io.write.print;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spells rows when they are first asked for, and copies them from then on. Neighbours are spelled
 * together and lie side by side in memory, where the processor finds them fastest.
 */
final class KeptPrinter implements Printer {
  /** Bounds the memory for columns whose values hardly repeat. */
  private static final int MOST_ROWS = 1 << 18;

  private static final int PAGE_ROWS = Lines.MOST;

  /** Its fields are final, so threads may pass it to each other without a lock. */
  private record Page(byte[] bytes, int[] ends) {}

  private final Printer source;
  private final int keptRows;
  private final @Nullable Page[] pages;

  KeptPrinter(Printer source, int rows) {
    this.source = source;
    keptRows = Math.min(rows, MOST_ROWS);
    pages = new Page[keptRows / PAGE_ROWS + 1];
  }

  @Override
  public void print(int[] rows, Bytes[] lines) {
    boolean allKept = true;
    for (int at = 0; at < rows.length; at++) {
      int row = rows[at];
      if (row >= keptRows) {
        allKept = false;
      } else if (row >= 0) {
        Page page = pages[row / PAGE_ROWS];
        if (page == null) {
          page = spellPage(row / PAGE_ROWS);
        }
        int line = row % PAGE_ROWS;
        lines[at].add(page.bytes(), line == 0 ? 0 : page.ends()[line - 1], page.ends()[line]);
      }
    }
    if (!allKept) {
      source.print(Arrays.stream(rows).map(row -> row < keptRows ? SKIPPED : row).toArray(), lines);
    }
  }

  private Page spellPage(int index) {
    int first = index * PAGE_ROWS;
    Bytes bytes = new Bytes();
    int[] ends = new Lines().print(source, first, Math.min(keptRows, first + PAGE_ROWS), bytes);
    Page page = new Page(bytes.copy(), ends);
    pages[index] = page;
    return page;
  }
}
