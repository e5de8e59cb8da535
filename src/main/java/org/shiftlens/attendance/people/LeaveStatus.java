package org.shiftlens.attendance.people;

import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;

/** Finds requests in a leave table that were never granted. */
final class LeaveStatus {
  private static final Set<String> NOT_GRANTED =
      Set.of(
          "rejected",
          "refused",
          "declined",
          "denied",
          "cancelled",
          "canceled",
          "withdrawn",
          "abgelehnt",
          "storniert",
          "zurückgezogen");

  private LeaveStatus() {}

  /** The column in which the row says so, if any. */
  static OptionalInt refusalIn(Table leave, int row) {
    return IntStream.range(0, leave.columnCount())
        .filter(
            index ->
                leave.column(index) instanceof CodedColumn column
                    && NOT_GRANTED.contains(Names.fold(column.cell(row).text())))
        .findFirst();
  }
}
