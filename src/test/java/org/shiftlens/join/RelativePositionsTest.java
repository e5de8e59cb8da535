package org.shiftlens.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;

/** Every way in which two spans, each an instant or an interval, can lie beside each other. */
class RelativePositionsTest {
  private static final long START = Instant.parse("2024-03-05T00:00:00Z").toEpochMilli();

  @ParameterizedTest
  @CsvSource({
    // Two intervals
    "1, 3, 4, 8, Before",
    "1, 4, 4, 8, Meets",
    "1, 6, 4, 8, Overlaps",
    "1, 8, 4, 8, Finished by",
    "1, 9, 4, 8, Contains",
    "4, 6, 4, 8, Starts",
    "4, 8, 4, 8, Equals",
    "4, 9, 4, 8, Started by",
    "5, 6, 4, 8, During",
    "5, 8, 4, 8, Finishes",
    "5, 9, 4, 8, Overlapped by",
    "8, 9, 4, 8, Met by",
    "9, 10, 4, 8, After",
    // An instant and an interval
    "3, 3, 4, 8, Before",
    "4, 4, 4, 8, Starts",
    "6, 6, 4, 8, During",
    "8, 8, 4, 8, Finishes",
    "9, 9, 4, 8, After",
    // An interval and an instant
    "4, 8, 9, 9, Before",
    "4, 8, 8, 8, Finished by",
    "4, 8, 6, 6, Contains",
    "4, 8, 4, 4, Started by",
    "4, 8, 3, 3, After",
    // Two instants
    "3, 3, 4, 4, Before",
    "4, 4, 4, 4, Equals",
    "5, 5, 4, 4, After"
  })
  void justOneExactRelationshipHolds(int a, int b, int c, int d, String exact) {
    Table targets = Joins.table(1, row -> 0, row -> START + a, row -> START + b);
    Table joined = Joins.table(1, row -> 0, row -> START + c, row -> START + d);
    for (Relationship relationship : Relationship.values()) {
      boolean holds =
          switch (relationship) {
            case INTERSECTS -> !exact.equals("Before") && !exact.equals("After");
            case NEAR -> true;
            case NEAR_BEFORE -> !exact.equals("After");
            case NEAR_AFTER -> !exact.equals("Before");
            default -> relationship.label().equals(exact);
          };
      TemporalJoin join =
          new TemporalJoin(
              Joins.INTERVALS,
              Joins.INTERVALS,
              relationship,
              "1 ms",
              Joins.pairs(KeptTargets.MATCHED));
      assertThat(Tables.lines(Joins.run(join, targets, joined).table(), "Relationship"))
          .as(relationship.name())
          .isEqualTo(holds ? List.of(exact) : List.of());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, false, EQUALS",
    "false, true, DURING STARTS FINISHES",
    "true, false, CONTAINS STARTED_BY FINISHED_BY",
    "true, true, EQUALS DURING STARTS FINISHES CONTAINS STARTED_BY FINISHED_BY MEETS MET_BY OVERLAPS OVERLAPPED_BY"
  })
  void eachPairingSupportsItsRelationships(boolean targetHasEnd, boolean joinHasEnd, String names) {
    assertThat(
            Stream.of(Relationship.values())
                .filter(each -> each.obstacle(targetHasEnd, joinHasEnd).isEmpty())
                .map(Relationship::name))
        .containsExactly((names + " INTERSECTS NEAR NEAR_BEFORE NEAR_AFTER").split(" "));
  }
}
