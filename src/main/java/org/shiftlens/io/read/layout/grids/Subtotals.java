package org.shiftlens.io.read.layout.grids;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.layout.SheetCells;
import org.shiftlens.io.read.layout.Unfolded;
import org.shiftlens.io.read.layout.days.DayText;

/** Finds the rows of a grid of hours that add up the rows below them, as grouped reports have. */
final class Subtotals {
  private final SheetCells sheet;
  private final GridFrame frame;
  private final Unfolded table;
  private final int endRow;

  Subtotals(SheetCells sheet, GridFrame frame, Unfolded table, int endRow) {
    this.sheet = sheet;
    this.frame = frame;
    this.table = table;
    this.endRow = endRow;
  }

  /** Whether the rows below it leave out its name, have a label that it lacks, and add up to it. */
  boolean heads(int row) {
    int[] labels = labelsIn(row);
    int[] below = row + 1 < endRow ? labelsIn(row + 1) : new int[0];
    if (labels.length == 0
        || below.length == 0
        || below[below.length - 1] <= labels[labels.length - 1]) {
      return false;
    }
    int end = row + 1;
    while (end < endRow
        && labelsIn(end).length > 0
        && labelsIn(end)[labelsIn(end).length - 1] > labels[labels.length - 1]
        && goesOn(end, row, labels)) {
      end++;
    }
    return endOfParts(row, end) == end;
  }

  /**
   * Where sums and their parts share one column of labels, nothing tells which of them are people.
   */
  void askAboutGroups(int firstRow) {
    int groups = 0;
    int row = firstRow;
    while (row < endRow && !heads(row) && endOfParts(row, endRow) > row + 2) {
      row = endOfParts(row, endRow);
      groups++;
    }
    if (groups > 1) {
      table.ask(Imported.Topic.LAYOUT, "layout.groups", sheet.placeOf(firstRow, 0).describe());
    }
  }

  private boolean goesOn(int part, int sum, int[] labels) {
    return IntStream.of(labels)
        .allMatch(
            column ->
                sheet.at(part, column).isEmpty()
                    || sheet.at(part, column).equals(sheet.at(sum, column)));
  }

  private int[] labelsIn(int row) {
    return sheet.between(0, frame.line().first()).filled(row);
  }

  /** The row after those that add up to this one on every day, empty ones included; or -1. */
  private int endOfParts(int row, int limit) {
    double[] left = minutesIn(row);
    int found = -1;
    for (int part = row + 1; part < limit && DoubleStream.of(minutesIn(row)).sum() > 0; part++) {
      double[] own = minutesIn(part);
      Arrays.setAll(left, day -> left[day] - own[day]);
      if (DoubleStream.of(left).anyMatch(rest -> rest <= -1)) {
        break;
      }
      found = DoubleStream.of(left).allMatch(rest -> rest < 1) ? part + 1 : -1;
    }
    return found;
  }

  private double[] minutesIn(int row) {
    return IntStream.of(frame.line().columns())
        .mapToDouble(column -> DayText.asHours(table.dayOf(sheet.at(row, column))).minutes())
        .toArray();
  }
}
