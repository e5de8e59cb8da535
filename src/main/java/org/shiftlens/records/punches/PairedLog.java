package org.shiftlens.records.punches;

import java.util.List;
import java.util.Map;
import org.shiftlens.records.RowSpans;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.table.Problem;

/**
 * A log of punches, paired.
 *
 * @param records a row for each punch, as in the log: that of a clock-in holds the record, that of
 *     a lone punch is bad, and every other has no time at all
 * @param completed the records of which the user supplied an end
 * @param cutShifts the planned shifts that the log's first or last day cuts in half
 * @param lastPunches by person and in order, those of a shift in the middle of which the log ends
 */
public record PairedLog(
    RowSpans records,
    List<Completed> completed,
    List<Completed> cutShifts,
    Map<Integer, List<Supplied>> lastPunches,
    List<Problem> dropped,
    Directions directions) {
  /** A punch that the log lacks. */
  public record Supplied(int person, long time, Direction direction) {}

  /**
   * A record with a supplied end.
   *
   * @param row the row that has its other end, or -1 if both were supplied
   */
  public record Completed(int person, long from, long to, int row) {}

  /** Gives what is planned for the person of a row. One thread uses it. */
  @FunctionalInterface
  public interface Planner {
    void addDay(int row, int day, PlannedTime plan);
  }
}
