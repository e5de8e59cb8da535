package org.shiftlens.table.values;

import java.util.List;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.StampColumn;

/**
 * What an analysis takes a column for. The role settles cells that mean nothing by themselves:
 * {@code 0730} is a time only in a column of times, and {@code 45000} a date only in one of dates.
 */
public enum TimeRole {
  /** Dates and date-times; numbers are spreadsheet serials. */
  DATE,
  /** Times of day: also {@code 8}, {@code 07.30}, {@code 0730} and fractions of a day. */
  TIME_OF_DAY,
  /** Lengths of time; numbers are decimal hours. */
  DURATION;

  /**
   * The column with each cell that is a date or time, or reads as one in this role, as a stamp. A
   * number such as 7.50 is read as its whole column suggests, or else not at all.
   */
  public StampColumn read(Column column) {
    Column plain = column instanceof StampColumn ? column : column.coded();
    List<Cell> values =
        plain instanceof StampColumn stamps ? stamps.others() : plain.coded().values();
    return StampColumn.of(plain, new BareTimes(this, values).stamps());
  }
}
