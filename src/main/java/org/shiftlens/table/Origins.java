package org.shiftlens.table;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Where each row of a table came from, held as runs of rows that follow each other in a file. A
 * reshaped row is a run of its own.
 */
public final class Origins {
  private final int[] firstRows;
  private final int[] sheetRows;
  private final int[] sheetColumns;
  private final List<Trail> trails;

  private final Map<String, String> legend;

  private Origins(Builder runs) {
    legend = runs.legend;
    firstRows = runs.firstRows.toIntArray();
    sheetRows = runs.sheetRows.toIntArray();
    sheetColumns = runs.sheetColumns.toIntArray();
    trails = List.copyOf(runs.trails);
  }

  /** For a table that no file holds: its rows count as if they stood under a header. */
  public static Origins named(String name) {
    return new Builder().startRun(0, new Place(name, "", 2)).build();
  }

  /** The sheet's row, or for a reshaped row the cell with its first value. */
  public Place of(int row) {
    int run = runOf(row);
    return trails
        .get(run)
        .sheet()
        .withCell(sheetRows[run] + row - firstRows[run], sheetColumns[run]);
  }

  /** {@link #of Its own place} first, then the cells with its person, day and other values. */
  public List<Place> cellsOf(int row) {
    Place own = of(row);
    return trails.get(runOf(row)).from(own.row(), own.column());
  }

  /** Those of a table that is made of these rows. */
  public Origins ofRows(int[] rows) {
    Builder picked = new Builder().explainedBy(legend).startRun(0, source());
    for (int row = 0; row < rows.length; row++) {
      int run = runOf(rows[row]);
      picked.add(
          row, trails.get(run), sheetRows[run] + rows[row] - firstRows[run], sheetColumns[run]);
    }
    return picked.build();
  }

  /**
   * The codes that the source's own legend explained, each with its times and break or its word.
   */
  public Map<String, String> legend() {
    return legend;
  }

  /** The file and sheet of the first row, to name the table as a whole. */
  public Place source() {
    return trails.get(0).sheet();
  }

  /** The first row of a table of this length that came from the place, or -1. */
  int rowAt(Place place, int rowCount) {
    for (int run = 0; run < firstRows.length; run++) {
      int row = firstRows[run] + place.row() - sheetRows[run];
      int end = run + 1 < firstRows.length ? Math.min(rowCount, firstRows[run + 1]) : rowCount;
      Place sheet = trails.get(run).sheet();
      if (row >= firstRows[run]
          && row < end
          && (place.column() == 0 || sheetColumns[run] == 0 || place.column() == sheetColumns[run])
          && sheet.file().equals(place.file())
          && sheet.sheet().equals(place.sheet())) {
        return row;
      }
    }
    return -1;
  }

  private int runOf(int row) {
    int found = Arrays.binarySearch(firstRows, row);
    return found >= 0 ? found : -found - 2;
  }

  /** Takes runs in the order of their rows; the first starts at row 0. */
  public static final class Builder {
    private final IntArrayList firstRows = new IntArrayList();
    private final IntArrayList sheetRows = new IntArrayList();
    private final IntArrayList sheetColumns = new IntArrayList();
    private final List<Trail> trails = new ArrayList<>();
    private Map<String, String> legend = Map.of();

    public Builder explainedBy(Map<String, String> codes) {
      legend = codes;
      return this;
    }

    /** The given table row came from the place, and the rows after it from the places below. */
    public Builder startRun(int row, Place place) {
      add(row, new Trail(place.withRow(0), List.of()), place.row(), place.column());
      return this;
    }

    /** The given table row came from a cell, and from those that the trail leads to. */
    public void add(int row, Trail trail, int sheetRow, int sheetColumn) {
      if (!firstRows.isEmpty() && firstRows.topInt() == row) {
        dropLast();
      }
      firstRows.add(row);
      sheetRows.add(sheetRow);
      sheetColumns.add(sheetColumn);
      trails.add(trail);
    }

    /** Forgets the runs that start at or after a row, except the first. */
    public void truncate(int rowCount) {
      while (firstRows.size() > 1 && firstRows.topInt() >= rowCount) {
        dropLast();
      }
    }

    public Origins build() {
      return new Origins(this);
    }

    private void dropLast() {
      firstRows.popInt();
      sheetRows.popInt();
      sheetColumns.popInt();
      trails.remove(trails.size() - 1);
    }
  }
}
