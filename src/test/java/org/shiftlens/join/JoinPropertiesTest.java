package org.shiftlens.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.work.Progress;

/** Holds each relationship and pairing against a nested loop that uses only java.time. */
class JoinPropertiesTest {
  private static final ZoneId ZONE = Joins.BERLIN.id();

  /** Half a year from here holds a leap day, a change of the clocks and months of every length. */
  private static final long START = Instant.parse("2024-01-27T00:00:00Z").toEpochMilli();

  private record Row(int id, long from, long to) {}

  private record Distance(Period period, Duration duration) {
    long move(long instant, int direction) {
      LocalDateTime wall =
          LocalDateTime.ofInstant(Instant.ofEpochMilli(instant), ZONE)
              .plus(period.multipliedBy(direction));
      ZoneOffsetTransition change = ZONE.getRules().getTransition(wall);
      Instant stepped =
          change != null && change.isGap() ? change.getInstant() : wall.atZone(ZONE).toInstant();
      return (period.isZero() ? instant : stepped.toEpochMilli()) + direction * duration.toMillis();
    }

    String text() {
      return period + duration.toString().substring(1);
    }
  }

  @Property(tries = 40, seed = "5")
  void smallTablesOfManyGroups(@ForAll long seed) {
    compareWithNestedLoop(new Random(seed), 25, 25, 3);
  }

  /** So many join rows in one group make windows too wide to scan. */
  @Property(tries = 4, seed = "7", shrinking = ShrinkingMode.OFF)
  void crowdedTables(@ForAll long seed) {
    Random random = new Random(seed);
    compareWithNestedLoop(random, 30, 2000 + random.nextInt(1000), 2);
  }

  private static void compareWithNestedLoop(
      Random random, int targetCount, int joinCount, int groups) {
    long step =
        List.of(1L, 30 * Millis.MINUTE, 13 * Millis.HOUR, 85 * Millis.HOUR / 2)
            .get(random.nextInt(4));
    int steps = List.of(3, 12, 100).get(random.nextInt(3));
    Distance distance =
        new Distance(
            Period.of(0, random.nextInt(2), random.nextInt(3)).multipliedBy(random.nextInt(2)),
            Duration.ofMillis(step * random.nextInt(3)));
    for (int pairing = 0; pairing < 4; pairing++) {
      boolean targetHasEnd = pairing % 2 == 0;
      boolean joinHasEnd = pairing < 2;
      List<Row> targets = rows(random, targetCount, groups, step, steps, targetHasEnd);
      List<Row> joined = rows(random, joinCount, groups, step, steps, joinHasEnd);
      List<Row> widened =
          joined.stream()
              .map(
                  row ->
                      new Row(row.id(), distance.move(row.from(), -1), distance.move(row.to(), 1)))
              .toList();
      for (Relationship relationship : Relationship.values()) {
        if (relationship.obstacle(targetHasEnd, joinHasEnd).isPresent()) {
          continue;
        }
        Function<JoinOutput, Outcome> join =
            output ->
                Joins.run(
                    new TemporalJoin(
                        targetHasEnd ? Joins.INTERVALS : Joins.INSTANTS,
                        joinHasEnd ? Joins.INTERVALS : Joins.INSTANTS,
                        relationship,
                        distance.text(),
                        output),
                    table(targets),
                    table(joined));
        List<int[]> matches =
            targets.stream()
                .map(
                    target ->
                        IntStream.range(0, joinCount)
                            .filter(
                                row ->
                                    holds(relationship, target, joined.get(row), widened.get(row)))
                            .toArray())
                .toList();
        checkPairs(join.apply(Joins.pairs(KeptTargets.ALL)), matches);
        checkSummary(
            join.apply(Joins.summary(KeptTargets.ALL, "No", Statistic.values())).table(), matches);
      }
    }
  }

  private static void checkPairs(Outcome outcome, List<int[]> matches) {
    Table table = outcome.table();
    TimelineLink link = outcome.timeline(Progress.NONE).orElseThrow().link();
    int[] targets = ((SelectedColumn) table.column(new ColumnRef("No"))).rows();
    int[] joinRows = ((SelectedColumn) table.column(new ColumnRef("No (2)"))).rows();
    int row = 0;
    for (int target = 0; target < matches.size(); target++) {
      int[] expected = matches.get(target).length == 0 ? new int[] {-1} : matches.get(target);
      assertThat(Arrays.stream(targets, row, row + expected.length).distinct().toArray())
          .containsExactly(target);
      assertThat(Arrays.copyOfRange(joinRows, row, row + expected.length)).isEqualTo(expected);
      assertThat(link.matchesOf(row).lowerRows().intStream().sorted().toArray())
          .isEqualTo(matches.get(target));
      row += expected.length;
    }
    assertThat(table.rowCount()).isEqualTo(row);
  }

  private static void checkSummary(Table table, List<int[]> matches) {
    List<String> exact =
        Tables.lines(
            table,
            "Count",
            "Sum of No",
            "Mean of No",
            "Minimum of No",
            "Maximum of No",
            "Range of No",
            "First No");
    List<String> variances = Tables.lines(table, "Variance of No");
    for (int target = 0; target < matches.size(); target++) {
      IntSummaryStatistics all = Arrays.stream(matches.get(target)).summaryStatistics();
      String expected =
          DoubleStream.of(
                  (double) all.getCount(),
                  (double) all.getSum(),
                  all.getAverage(),
                  all.getMin(),
                  all.getMax(),
                  all.getMax() - all.getMin(),
                  all.getMin())
              .mapToObj(value -> Cell.ofNumber(value).text())
              .collect(Collectors.joining(","));
      assertThat(exact.get(target)).isEqualTo(all.getCount() == 0 ? "0,,,,,," : expected);
      if (all.getCount() < 2) {
        assertThat(variances.get(target)).isEmpty();
      } else {
        double squares =
            Arrays.stream(matches.get(target))
                .mapToDouble(value -> Math.pow(value - all.getAverage(), 2))
                .sum();
        assertThat(Double.parseDouble(variances.get(target)) * (all.getCount() - 1) / squares)
            .isBetween(1 - 1e-10, 1 + 1e-10);
      }
    }
  }

  private static boolean holds(Relationship relationship, Row target, Row join, Row widened) {
    long a = target.from();
    long b = target.to();
    long c = join.from();
    long d = join.to();
    return target.id() == join.id()
        && switch (relationship) {
          case EQUALS -> a == c && b == d;
          case DURING -> c < a && b < d;
          case STARTS -> a == c && b < d;
          case FINISHES -> c < a && b == d;
          case CONTAINS -> a < c && d < b;
          case STARTED_BY -> a == c && d < b;
          case FINISHED_BY -> a < c && b == d;
          case MEETS -> a < b && b == c && c < d;
          case MET_BY -> c < d && a == d && a < b;
          case OVERLAPS -> a < c && c < b && b < d;
          case OVERLAPPED_BY -> c < a && a < d && d < b;
          case INTERSECTS -> a <= d && c <= b;
          case NEAR -> a <= widened.to() && widened.from() <= b;
          case NEAR_BEFORE -> a <= d && widened.from() <= b;
          case NEAR_AFTER -> a <= widened.to() && c <= b;
        };
  }

  /** Mostly short rows, and a few that reach far. */
  private static List<Row> rows(
      Random random, int count, int groups, long step, int steps, boolean hasEnd) {
    return Stream.generate(
            () -> {
              long from = START + step * random.nextInt(steps);
              long length = step * random.nextInt(random.nextInt(20) == 0 ? steps + 1 : 4);
              return new Row(random.nextInt(groups), from, hasEnd ? from + length : from);
            })
        .limit(count)
        .toList();
  }

  private static Table table(List<Row> rows) {
    return Joins.table(
        rows.size(),
        row -> rows.get(row).id(),
        row -> rows.get(row).from(),
        row -> rows.get(row).to());
  }
}
