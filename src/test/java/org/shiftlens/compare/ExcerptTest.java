package org.shiftlens.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shiftlens.analysis.Excerpt;
import org.shiftlens.analysis.Listed;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.guess.Guess;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class ExcerptTest {
  @Test
  void rowsOfSeveralRecordsAreTracedToTheirOwnRowOfTheInput() {
    Table input =
        Tables.of(
            "records",
            """
        Name,Date,In,Out,Break start,Break end
        Ada,2026-05-04,08:00,16:00,12:00,13:00
        Ben,2026-05-04,08:00,16:00,,
        Cem,2026-05-04,08:00,,,""");
    Table plan = Tables.of("plan", "Day,From,To\nMon,08:00,16:00");
    Comparison comparison =
        new Comparison(
            Guess.records(input),
            ScheduleSettings.DEFAULT.withColumns(Guess.schedule(plan)),
            new CompareOptions(CompareResult.OVERLAP_ALL, false, "", Tables.refs("Name")));
    Outcome outcome =
        comparison.run(
            new Inputs(Map.of(Slot.INPUT, input, Slot.INTERVALS, plan), Zone.UTC),
            new Memo(),
            Progress.NONE);
    assertThat(Tables.lines(outcome.table(), "Name", "Hours"))
        .containsExactly("Ada,4.0000", "Ada,3.0000", "Ben,8.0000");

    Excerpt ofBen =
        outcome.excerpt(new Listed(outcome.table(), new int[] {2}, true), Progress.NONE);

    assertThat(IntStream.range(0, 3).filter(ofBen.sourceRows().get(Slot.INPUT))).containsExactly(1);
  }
}
