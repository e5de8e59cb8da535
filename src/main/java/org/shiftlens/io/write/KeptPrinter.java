package org.shiftlens.io.write;

import org.jspecify.annotations.Nullable;

/**
 * Spells rows when they are first asked for, and copies them from then on. Neighbours are spelled
 * together and lie side by side in memory, where the processor finds them fastest.
 */
final class KeptPrinter implements Printer {
  /** Bounds the memory for columns whose values hardly repeat. */
  private static final int MOST_ROWS = 1 << 18;

  private static final int PAGE_ROWS = 128;

  /** Its fields are final, so threads may pass it to each other without a lock. */
  private record Page(byte[] bytes, int[] bounds) {}

  private final Printer source;
  private final int keptRows;
  private final @Nullable Page[] pages;

  KeptPrinter(Printer source, int rows) {
    this.source = source;
    keptRows = Math.min(rows, MOST_ROWS);
    pages = new Page[keptRows / PAGE_ROWS + 1];
  }

  @Override
  public void print(int row, Bytes out) {
    if (row >= keptRows) {
      source.print(row, out);
      return;
    }
    Page page = pages[row / PAGE_ROWS];
    if (page == null) {
      page = spellPage(row / PAGE_ROWS);
    }
    int line = row % PAGE_ROWS;
    out.add(page.bytes(), page.bounds()[line], page.bounds()[line + 1]);
  }

  private Page spellPage(int index) {
    int first = index * PAGE_ROWS;
    int[] bounds = new int[Math.min(PAGE_ROWS, keptRows - first) + 1];
    Bytes bytes = new Bytes();
    for (int line = 1; line < bounds.length; line++) {
      source.print(first + line - 1, bytes);
      bounds[line] = bytes.size();
    }
    Page page = new Page(bytes.copyFrom(0), bounds);
    pages[index] = page;
    return page;
  }
}
