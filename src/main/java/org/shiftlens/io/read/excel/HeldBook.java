package org.shiftlens.io.read.excel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.CellSet;
import org.shiftlens.io.read.Importer;
import org.shiftlens.io.read.Limits;
import org.shiftlens.io.read.Rows;
import org.shiftlens.table.Names;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** A workbook that is read whole, because its format has no stream for each sheet. */
final class HeldBook implements Book {
  /** Cells that a file of any size may spread to. */
  private static final long FREE_CELLS = 10_000_000;

  private static final int MOST_SHARED_TEXTS = 1 << 16;

  private final String file;
  private final Map<Tab, Page> pages = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();
  private final Map<String, String> sharedTexts = new HashMap<>();
  private long cellsLeft;

  HeldBook(Path file) throws IOException {
    this.file = Importer.nameOf(file);
    cellsLeft = FREE_CELLS + Limits.WORKBOOK_INFLATION * Files.size(file);
  }

  /** A new sheet, whose name gets a number if it is taken. */
  Page add(String name, boolean visible) {
    if (pages.size() >= Limits.WORKBOOK_PARTS) {
      throw BookLimit.PARTS.refusal(file);
    }

    Page page = new Page();
    pages.put(new Tab(Names.claim(name, names), visible), page);
    return page;
  }

  /** Counts cells before they are made: a few bytes can ask for billions, by repeats and spans. */
  void spend(long cells) {
    cellsLeft -= cells;
    if (cellsLeft < 0) {
      throw BookLimit.INFLATION.refusal(file);
    }
  }

  @Override
  public List<Tab> tabs() {
    return List.copyOf(pages.keySet());
  }

  @Override
  public Cursor open(Tab tab) {
    return new PageCursor(Objects.requireNonNull(pages.get(tab)));
  }

  @Override
  public void close() {
    pages.clear();
  }

  /** One sheet, filled from the top. */
  final class Page {
    private final List<String[]> rows = new ArrayList<>();
    private final IntArrayList numbers = new IntArrayList();
    private final List<Rows.Merge> merges = new ArrayList<>();
    private final CellSet hiddenDates = new CellSet();
    private final List<String> cells = new ArrayList<>();
    private final BitSet hidingDates = new BitSet();
    private long number = 1;

    /** Sets a cell of the current row, to the right of those set before. */
    void put(int column, String text) {
      if (!text.isEmpty()) {
        spend(column + 1L - cells.size());
        while (cells.size() < column) {
          cells.add("");
        }
        if (sharedTexts.size() == MOST_SHARED_TEXTS) {
          sharedTexts.clear();
        }
        cells.add(sharedTexts.computeIfAbsent(text, same -> same));
      }
    }

    /** See {@link Rows#hiddenDates}. */
    void hideDate(int column) {
      hidingDates.set(column);
    }

    void merge(Rows.Merge area) {
      merges.add(area);
    }

    /** Merges cells from one of the current row on. */
    void merge(int column, int width, int height) {
      if ((width > 1 || height > 1) && number + height <= Limits.ROWS) {
        spend((long) width * height);
        merges.add(
            new Rows.Merge(column, column + width - 1, (int) number, (int) number + height - 1));
      }
    }

    /** Ends the current row, which stands that many times. Empty rows cost nothing. */
    void endRow(int times) throws IOException {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException();
      }
      if (!cells.isEmpty()) {
        if (number + times > Limits.ROWS) {
          throw new Refusal(Texts.of(HeldBook.class).get("tooManyRows", file, Limits.ROWS));
        }
        spend((times - 1L) * cells.size());
        String[] row = cells.toArray(new String[0]);
        for (int at = (int) number; at < number + times; at++) {
          rows.add(row);
          numbers.add(at);
          for (int column = hidingDates.nextSetBit(0);
              column >= 0;
              column = hidingDates.nextSetBit(column + 1)) {
            hiddenDates.add(column, at);
          }
        }
      }
      number += times;
      cells.clear();
      hidingDates.clear();
    }
  }

  private static final class PageCursor implements Cursor {
    private final Page page;
    private int taken;

    PageCursor(Page page) {
      this.page = page;
    }

    @Override
    public String @Nullable [] next() {
      return taken < page.rows.size() ? page.rows.get(taken++).clone() : null;
    }

    @Override
    public int number() {
      return page.numbers.getInt(taken - 1);
    }

    @Override
    public double share() {
      return (double) taken / Math.max(1, page.rows.size());
    }

    @Override
    public List<Rows.Merge> merges() {
      return page.merges;
    }

    @Override
    public CellSet hiddenDates() {
      return page.hiddenDates;
    }
  }
}
