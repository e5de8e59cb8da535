package org.shiftlens.table;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where each row of a table came from, held as runs of rows that follow each other in a file. */
public final class Origins {
  private final int[] firstRows;
  private final List<Place> firstPlaces;

  private Origins(int[] firstRows, List<Place> firstPlaces) {
    this.firstRows = firstRows;
    this.firstPlaces = firstPlaces;
  }

  /** For a table that no file holds: its rows count as if they stood under a header. */
  public static Origins named(String name) {
    return new Builder().startRun(0, new Place(name, "", 2)).build();
  }

  public Place of(int row) {
    int found = Arrays.binarySearch(firstRows, row);
    int run = found >= 0 ? found : -found - 2;
    Place first = firstPlaces.get(run);
    return first.withRow(first.row() + row - firstRows[run]);
  }

  /** The file and sheet of the first row, to name the table as a whole. */
  public Place source() {
    return firstPlaces.get(0).withRow(0);
  }

  /** The row of a table of this length that came from the place, or -1. */
  int rowAt(Place place, int rowCount) {
    for (int run = 0; run < firstRows.length; run++) {
      int row = firstRows[run] + place.row() - firstPlaces.get(run).row();
      if (row >= firstRows[run]
          && row < rowCount
          && of(row).row() == place.row()
          && of(row).file().equals(place.file())
          && of(row).sheet().equals(place.sheet())) {
        return row;
      }
    }
    return -1;
  }

  /** Takes runs in the order of their rows; the first starts at row 0. */
  public static final class Builder {
    private final IntArrayList firstRows = new IntArrayList();
    private final List<Place> firstPlaces = new ArrayList<>();

    /** The given table row came from the place, and the rows after it from the places below. */
    public Builder startRun(int row, Place place) {
      if (!firstRows.isEmpty() && firstRows.topInt() == row) {
        firstPlaces.set(firstPlaces.size() - 1, place);
      } else {
        firstRows.add(row);
        firstPlaces.add(place);
      }
      return this;
    }

    /** Forgets the runs that start at or after a row, except the first. */
    public void truncate(int rowCount) {
      while (firstRows.size() > 1 && firstRows.topInt() >= rowCount) {
        firstRows.popInt();
        firstPlaces.remove(firstPlaces.size() - 1);
      }
    }

    public Origins build() {
      return new Origins(firstRows.toIntArray(), List.copyOf(firstPlaces));
    }
  }
}
