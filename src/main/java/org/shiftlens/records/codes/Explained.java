package org.shiftlens.records.codes;

import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.records.kinds.Code;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.table.Cell;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/**
 * The cells that take a code's place. A day off has none.
 *
 * @param times the start and the end of each of its shift's parts
 */
public record Explained(List<Cell> times, Cell unpaidBreak, Cell type) {
  static final Explained OFF = ofType("");

  static Explained ofType(String type) {
    return new Explained(List.of(), Cell.empty(), Cell.ofText(type));
  }

  static Explained of(Code code) {
    if (code.from() == null || code.to() == null) {
      return code.kind() == TimeKind.WORK ? OFF : ofType(code.code());
    }
    return new Explained(
        Stream.of(code.from(), code.to())
            .map(time -> time(time.toSecondOfDay() * Millis.SECOND))
            .toList(),
        code.unpaidBreak().isZero() ? Cell.empty() : time(code.unpaidBreak().toMillis()),
        Cell.empty());
  }

  static Cell time(long millis) {
    return Cell.ofStamp(Stamps.time(millis));
  }

  int rowCount() {
    return Math.max(1, times.size() / 2);
  }
}
