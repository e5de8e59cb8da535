package org.shiftlens.attendance.people;

import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;

/** Finds requests in a leave table that were never granted. */
final class LeaveStatus {
  /** A whole cell, which may go on to say by whom or when. "Cancelled flight" is a reason. */
  private static final Pattern NOT_GRANTED =
      Pattern.compile(
          "(rejected|refused|declined|denied|cancell?ed|withdrawn|revoked|deleted"
              + "|(not |un|dis)approved|not granted"
              + "|abgelehnt|storniert|storno|zurückgezogen|widerrufen|gelöscht|verworfen"
              + "|(nicht |un)genehmigt|nicht bewilligt|nicht freigegeben)"
              + "( (by|on|von|vom|durch|am|–|-) .*| ?[(:,].*)?");

  private LeaveStatus() {}

  /** The column in which the row says so, if any. */
  static OptionalInt refusalIn(Table leave, int row) {
    return IntStream.range(0, leave.columnCount())
        .filter(
            index ->
                leave.column(index) instanceof CodedColumn column
                    && NOT_GRANTED.matcher(Names.fold(column.cell(row).text())).matches())
        .findFirst();
  }
}
