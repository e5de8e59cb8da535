package org.shiftlens.records;

import java.util.List;
import org.shiftlens.records.identity.PersonDirectory;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.records.punches.PunchPairer;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** The step that pairs a log with the help of the schedule that each punch's identifiers name. */
record PairBySchedule(Timesheet log) implements Memo.Step<PairedLog> {
  @Override
  public PairedLog compute(Progress progress) {
    RowSpans punches = log.records();
    Identifiers.Side named = new Identifiers.Side(punches.table(), log.recordColumns().person());
    Identifiers people =
        Identifiers.match(
            List.of(
                named.columns().size() <= 1
                    ? named
                    : new PersonDirectory(List.of(named), punches.from())
                        .complete(named, Slot.INPUT)));
    int[] personOfRow = people.groups(0);
    RowGroups byPerson =
        RowGroups.sorted(
            row -> punches.isGood(row) ? personOfRow[row] : -1,
            people.count(),
            punches.from(),
            progress.part(0, 0.3));
    return new PunchPairer(log, byPerson).pair(this::planner, List.of(), progress.part(0.3, 1));
  }

  private PairedLog.Planner planner() {
    Occurrences occurrences = new Occurrences(log.schedule());
    return (row, day, plan) -> plan.addAll(occurrences.ofDay(log.groups()[row], day));
  }
}
