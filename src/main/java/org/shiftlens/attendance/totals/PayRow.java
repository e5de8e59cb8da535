package org.shiftlens.attendance.totals;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.shiftlens.attendance.accounts.PayBook;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** A row of the list of pay. */
public record PayRow(int holder, YearMonth month, PayLine line) {
  /** Whether the other, perhaps of an earlier result, is of the same holder, month and type. */
  public boolean isSameFigure(PayRow other) {
    return holder == other.holder
        && month.equals(other.month)
        && line.type().equals(other.line.type());
  }

  /** In the order of the list. */
  static List<PayRow> of(PayBook pay, int[] holders, Progress progress) {
    List<List<PayBook.PayMonth>> months =
        Chunks.map(holders.length, progress, at -> pay.of(holders[at]));
    List<PayRow> rows = new ArrayList<>();
    for (int at = 0; at < holders.length; at++) {
      for (PayBook.PayMonth month : months.get(at)) {
        for (PayLine line : month.lines()) {
          rows.add(new PayRow(holders[at], month.month(), line));
        }
      }
    }
    return rows;
  }
}
