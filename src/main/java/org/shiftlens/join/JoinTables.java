package org.shiftlens.join;

import java.util.List;
import org.shiftlens.records.RowSpans;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.rows.Identifiers;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * The two tables, read and matched by identifier.
 *
 * @param identifiers side {@link #TARGET} and side {@link #JOIN}
 */
record JoinTables(RowSpans targets, RowSpans joined, Identifiers identifiers, Zone zone) {
  static final int TARGET = 0;
  static final int JOIN = 1;

  /** Contracts and the like last for decades, so no length makes a row bad. */
  private static final int LONGEST_DAYS = Integer.MAX_VALUE;

  /** Reads tables whose settings have passed their check. */
  static JoinTables load(
      Inputs inputs, JoinSide target, JoinSide join, Memo memo, Progress progress) {
    RowSpans targets =
        memo.get(read(inputs, target, Slot.TARGET, JoinField.TARGET_FROM), progress.part(0, 0.5));
    RowSpans joined =
        memo.get(read(inputs, join, Slot.JOIN, JoinField.JOIN_FROM), progress.part(0.5, 1));
    WholeDays targetDays = new WholeDays(targets, target.span(), inputs.zone());
    WholeDays joinDays = new WholeDays(joined, join.span(), inputs.zone());
    // Two tables of dates compare by their dates, so that one row can meet the next.
    if (targetDays.hasTimes() || joinDays.hasTimes()) {
      targets = memo.get(targetDays, Progress.NONE);
      joined = memo.get(joinDays, Progress.NONE);
    }
    Match match =
        new Match(
            new Identifiers.Side(targets.table(), target.identifiers()),
            new Identifiers.Side(joined.table(), join.identifiers()));
    return new JoinTables(targets, joined, memo.get(match, Progress.NONE), inputs.zone());
  }

  int groupOfTarget(int target) {
    return identifiers.groups(TARGET)[target];
  }

  int groupOfJoinRow(int row) {
    return identifiers.groups(JOIN)[row];
  }

  private static RowSpans.Read read(Inputs inputs, JoinSide side, Slot slot, JoinField from) {
    return new RowSpans.Read(inputs.get(slot), side.span(), inputs.zone(), LONGEST_DAYS, from);
  }

  private record Match(Identifiers.Side target, Identifiers.Side join)
      implements Memo.Step<Identifiers> {
    @Override
    public Identifiers compute(Progress progress) {
      return Identifiers.match(List.of(target, join));
    }
  }
}
