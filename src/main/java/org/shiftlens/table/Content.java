package org.shiftlens.table;

import java.util.List;

/** What a column mostly holds. */
public enum Content {
  TEXT,
  NUMBER,
  FLAG,
  MOMENT,
  DURATION;

  /** Judged over the distinct values. Any text among numbers makes text, as with identifiers. */
  public static Content of(Column column) {
    if (column instanceof SelectedColumn view) {
      return of(view.source());
    }
    if (column instanceof CodedColumn coded) {
      return ofValues(coded.values());
    }
    if (column instanceof DurationColumn) {
      return DURATION;
    }
    return column instanceof NumberColumn ? NUMBER : MOMENT;
  }

  private static Content ofValues(List<Cell> values) {
    int[] counts = new int[values().length];
    for (Cell cell : values) {
      if (!cell.isEmpty()) {
        counts[ofCell(cell).ordinal()]++;
      }
    }
    Content most = TEXT;
    for (Content content : values()) {
      most = counts[content.ordinal()] > counts[most.ordinal()] ? content : most;
    }
    return most == NUMBER && counts[TEXT.ordinal()] > 0 ? TEXT : most;
  }

  private static Content ofCell(Cell cell) {
    if (cell instanceof Cell.Numeric) {
      return NUMBER;
    }
    if (cell instanceof Cell.Moment) {
      return MOMENT;
    }
    if (cell instanceof Cell.Elapsed) {
      return DURATION;
    }
    return cell instanceof Cell.Flag ? FLAG : TEXT;
  }
}
