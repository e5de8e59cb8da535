package org.shiftlens.guess;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.shiftlens.records.Direction;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.table.Cell;

/** Finds the column of a clock's log that says in or out. */
final class PunchGuess {
  private static final Set<String> DIRECTION_WORDS =
      Set.of("direction", "state", "status", "richtung", "checktype", "buchungsart");

  private PunchGuess() {}

  /** Words speak for themselves; a clock's numeric states need their header's support. */
  static Optional<Profile> direction(List<Profile> columns) {
    return Profile.best(
        columns,
        List.of(
            column -> saysInAndOut(column, Direction::ofWord),
            column -> isNamed(column) && saysInAndOut(column, Direction::ofState)));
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

  private static boolean isNamed(Profile column) {
    return (column.says(Hint.START) && column.says(Hint.END))
        || Hint.wordsOf(column.ref().name()).stream().anyMatch(DIRECTION_WORDS::contains);
  }

  private static boolean saysInAndOut(Profile column, Function<String, Direction> meaning) {
    List<Direction> said = column.sample().stream().map(Cell::text).map(meaning).toList();
    return said.containsAll(List.of(Direction.IN, Direction.OUT))
        && 4 * Collections.frequency(said, Direction.UNKNOWN) < said.size();
  }
}
