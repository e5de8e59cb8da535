package org.shiftlens.attendance.totals;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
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
    List<List<PayRow>> rows = new ArrayList<>(Collections.nCopies(holders.length, List.of()));
    Chunks.ofGroups(holders.length)
        .run(
            progress,
            (chunk, first, end) ->
                IntStream.range(first, end)
                    .forEach(
                        at ->
                            rows.set(
                                at,
                                pay.of(holders[at]).stream()
                                    .flatMap(
                                        month ->
                                            month.lines().stream()
                                                .map(
                                                    line ->
                                                        new PayRow(
                                                            holders[at], month.month(), line)))
                                    .toList())));
    return rows.stream().flatMap(List::stream).toList();
  }
}
