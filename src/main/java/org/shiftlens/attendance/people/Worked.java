package org.shiftlens.attendance.people;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.time.Spans;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The records as they count: corrected, and paired if they are punches.
 *
 * @param supplied by person, the records that corrections make or complete
 * @param effects the time that each correction changed; one that changed nothing is missing
 * @param breaks each record's unpaid break; empty if there is no such column
 * @param timedBreaks by person, the unpaid breaks that have times
 * @param hours by person and day, work at no stated time
 */
public record Worked(
    RowSpans records,
    @Nullable PairedLog paired,
    Map<Integer, List<PairedLog.Completed>> supplied,
    Map<Correction, PairedLog.Completed> effects,
    long[] breaks,
    Map<Integer, Spans> timedBreaks,
    Map<Integer, Map<Integer, Long>> hours) {
  private static final Spans NO_BREAKS = new Spans(0);

  /** The step that works them out, from corrections that are no excuses. */
  record Settle(
      Timesheet sheet,
      People people,
      RowGroups byPerson,
      Plans plans,
      List<Correction> corrections,
      List<ClosedAccount> handedOn,
      List<ColumnRef> breakColumns,
      Breaks.Unit unit)
      implements Memo.Step<Worked> {
    @Override
    public Worked compute(Progress progress) {
      return new Corrector(this).settle(progress);
    }
  }

  public List<PairedLog.Completed> suppliedFor(int person) {
    return supplied.getOrDefault(person, List.of());
  }

  /** The unpaid break of a row that is known only by its length. A supplied record has row -1. */
  public long breakOf(int row) {
    return row < 0 || breaks.length == 0 ? 0 : Math.max(0, breaks[row]);
  }

  /** Time that is no work, whatever record covers it. The spans must not be changed. */
  public Spans timedBreaksOf(int person) {
    return timedBreaks.getOrDefault(person, NO_BREAKS);
  }

  public Map<Integer, Long> hoursOf(int person) {
    return hours.getOrDefault(person, Map.of());
  }
}
