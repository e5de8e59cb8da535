package org.shiftlens.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.table.Tables;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.work.Progress;

class WholeDaysTest {
  private static final String DAYS = "2026-05-04,2026-05-06";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        DAYS + "|2026-05-06 10:00,2026-05-06 10:00|INTERSECTS|1",
        DAYS + "|2026-05-07 00:00,2026-05-07 10:00|INTERSECTS|0",
        DAYS + "|2026-05-06 10:00,2026-05-06 11:00|CONTAINS|1",
        DAYS + "|2026-05-06 00:00,2026-05-07 11:00|MEETS|0",
        DAYS + "|2026-05-06 22:00,2026-05-07 06:00|OVERLAPS|1",
        "2026-05-06 10:00,2026-05-06 11:00|" + DAYS + "|DURING|1",
        "2026-05-07 00:30,2026-05-07 11:00|" + DAYS + "|NEAR_AFTER|1",
        "2026-05-06,2026-05-06|2026-05-06 10:00,2026-05-06 11:00|CONTAINS|1",
        "2026-05-06 09:00,2026-05-06|2026-05-06 10:00,2026-05-06 11:00|CONTAINS|1",
        DAYS + "|2026-05-06,2026-05-08|MEETS|1",
        DAYS + "|" + DAYS + "|EQUALS|1",
        DAYS + "|2026-05-07,2026-05-08|NEAR|0"
      })
  void againstTimesADateEndsWithItsDay(
      String target, String join, Relationship relation, int pairs) {
    Outcome outcome = run(target, join, relation, JoinOutput.DEFAULT);
    assertThat(outcome.table().rowCount()).isEqualTo(pairs);
    assertThat(outcome.badRecords()).isEmpty();
  }

  @Test
  void statisticsAndTheTimelineAgree() {
    Outcome outcome =
        run(
            DAYS,
            "2026-05-06 10:00,2026-05-06 11:00",
            Relationship.INTERSECTS,
            Joins.summary(KeptTargets.ALL, "To", Statistic.MAX));
    assertThat(Tables.lines(outcome.table()))
        .containsExactly("Ada," + DAYS + ",1,2026-05-06 11:00:00");
    Timeline timeline = outcome.timeline(Progress.NONE).orElseThrow();
    assertThat(timeline.lanes().get(0).upper().spans().to(0))
        .isEqualTo(Joins.BERLIN.startOf((int) LocalDate.of(2026, 5, 7).toEpochDay()) - 1);
  }

  private static Outcome run(String target, String join, Relationship relation, JoinOutput output) {
    return Joins.run(
        new TemporalJoin(Joins.INTERVALS, Joins.INTERVALS, relation, "1 h", output),
        Tables.of("target", "Id,From,To\nAda," + target),
        Tables.of("join", "Id,From,To\nAda," + join));
  }
}
