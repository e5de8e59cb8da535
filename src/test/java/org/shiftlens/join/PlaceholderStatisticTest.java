package org.shiftlens.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class PlaceholderStatisticTest {
  @Test
  void aPlaceholderIsNotTheEarliestDate() {
    Table table =
        Tables.of(
            "notes.csv",
            "Day,Approved\n2024-03-04,2024-03-05\n2024-03-04,1900-01-01\n2024-03-06,2024-03-07");
    JoinSide side = new JoinSide(List.of(), SpanColumns.of(new ColumnRef("Day"), null));
    JoinOutput earliest =
        new JoinOutput(
            Operation.ONE_TO_ONE,
            KeptTargets.ALL,
            false,
            List.of(new ColumnStatistic(Statistic.MIN, new ColumnRef("Approved"))));
    Outcome outcome =
        new TemporalJoin(side, side, Relationship.EQUALS, "", earliest)
            .run(
                new Inputs(Map.of(Slot.TARGET, table, Slot.JOIN, table), Zone.UTC),
                new Memo(),
                Progress.NONE);
    assertThat(Tables.lines(outcome.table(), "#3", "#4"))
        .containsExactly("2,", "2,", "1,2024-03-07");
    assertThat(outcome.badRecords()).hasSize(1);
  }
}
