package org.shiftlens.guess;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.punches.Direction;
import org.shiftlens.table.Cell;

/** Finds the column of a clock's log that says in or out. */
final class PunchGuess {

  private PunchGuess() {}

  /**
   * Only words speak for themselves. A clock's codes are weighed against the punches in each run.
   */
  static Optional<Profile> direction(List<Profile> columns) {
    return columns.stream().filter(PunchGuess::saysInAndOut).findFirst();
  }

  /** Whether rows have a time of day and nothing that ends it. */
  static boolean isLog(SpanColumns span, List<Profile> columns) {
    return !span.hasEnd()
        && columns.stream()
            .anyMatch(
                column ->
                    column.ref().equals(span.from())
                        && (column.is(Look.DATE_TIME, Look.SERIAL) || span.date() != null));
  }

  private static boolean saysInAndOut(Profile column) {
    List<Direction> said = column.sample().stream().map(Cell::text).map(Direction::ofWord).toList();
    return said.containsAll(List.of(Direction.IN, Direction.OUT))
        && 4 * Collections.frequency(said, Direction.UNKNOWN) < said.size();
  }
}
