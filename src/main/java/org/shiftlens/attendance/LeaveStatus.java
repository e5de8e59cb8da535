package org.shiftlens.attendance;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;

/** Finds requests in a leave table that were never granted. Every row counts all the same. */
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

  /** Names the first cell that says so. */
  static Optional<SettingIssue> advice(Table leave) {
    for (int index = 0; index < leave.columnCount(); index++) {
      if (leave.column(index) instanceof CodedColumn column
          && column.values().stream().anyMatch(LeaveStatus::isNotGranted)) {
        int[] rows =
            IntStream.range(0, column.size())
                .filter(row -> isNotGranted(column.cell(row)))
                .toArray();
        if (rows.length > 0) {
          return Optional.of(
              new SettingIssue(
                  Slot.LEAVE,
                  Texts.of(LeaveStatus.class)
                      .get(
                          "leaveNotGranted",
                          rows.length,
                          leave.origins().of(rows[0]).describe(),
                          column.cell(rows[0]).text())));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isNotGranted(Cell cell) {
    return NOT_GRANTED.contains(Names.fold(cell.text()));
  }
}
