package org.shiftlens.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Totals;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.work.Progress;

class TemporalJoinTest {
  private static final long START = Instant.parse("2024-01-01T00:00:00Z").toEpochMilli();
  private static final Table SHIFTS =
      Tables.of(
          "shifts.csv",
          """
          Id,From,To
          Ada,2024-03-05 08:00,2024-03-05 16:00
          Bo,2024-03-05 08:00,2024-03-05 16:00
          Cy,2024-03-05 08:00,2024-03-05 16:00
          Ada,2024-03-06 08:00,
          """);
  private static final Table COURSES =
      Tables.of(
          "courses.csv",
          """
          Id,From,To,Fee,Cost,Length,Room
          ada,2024-03-05 13:00,2024-03-05 17:00,0.1,1,01:30,West
          ADA,2024-03-05 09:00,2024-03-05 10:00,0.2,,00:45,East
          Ada,2024-03-05 10:00,2024-03-05 11:00,-0.3,4,,East
          Bo,2024-03-05 09:00,2024-03-05 10:00,5,n/a,01:00,East
          Bo,2024-03-05 11:00,2024-03-05 12:00,5,7,01:00,East
          Di,2024-03-05 09:00,2024-03-05 10:00,1,1,01:00,East
          """);

  private static Outcome run(JoinOutput output) {
    return Joins.run(intersects(output), SHIFTS, COURSES);
  }

  private static TemporalJoin intersects(JoinOutput output) {
    return new TemporalJoin(Joins.INTERVALS, Joins.INTERVALS, Relationship.INTERSECTS, "", output);
  }

  private static List<String> figures(Totals totals) {
    return totals.figures().stream().map(total -> total.value().text()).toList();
  }

  @Test
  void keepsUnmatchedTargetsButNeverCallsABadOneUnmatched() {
    Outcome all = run(Joins.pairs(KeptTargets.ALL));
    assertThat(Tables.lines(all.table(), "Id", "Id (2)", "Relationship"))
        .containsExactly(
            "Ada,ada,Overlaps",
            "Ada,ADA,Contains",
            "Ada,Ada,Contains",
            "Bo,Bo,Contains",
            "Bo,Bo,Contains",
            "Cy,,");
    assertThat(all.minorColumns()).containsExactly("Id (2)");
    assertThat(all.badRecords()).extracting(problem -> problem.place().row()).containsExactly(5);
    assertThat(all.notices(Progress.NONE)).extracting(Problem::value).containsExactly("Cy", "Di");
    assertThat(figures(all.totals(Progress.NONE))).containsExactly("2", "1", "5");
    assertThat(figures(all.totalsOf(new int[] {5, 1, 0}, Progress.NONE)))
        .containsExactly("1", "1", "2");
    assertThat(Tables.lines(run(Joins.pairs(KeptTargets.UNMATCHED)).table()))
        .containsExactly("Cy,2024-03-05 08:00:00,2024-03-05 16:00:00");
  }

  @Test
  void sumsDecimalsExactly() {
    Table table = run(Joins.summary(KeptTargets.MATCHED, "Fee", Statistic.values())).table();
    assertThat(
            Tables.lines(
                table,
                "Count",
                "Sum of Fee",
                "Range of Fee",
                "Variance of Fee",
                "Standard deviation of Fee"))
        .containsExactly("3,0,0.5,0.07,0.264575131106", "2,10,0,0,0");
  }

  @Test
  void skipsEmptyCellsButGivesNoFigureBesideText() {
    Outcome outcome = run(Joins.summary(KeptTargets.ALL, "Cost", Statistic.MEAN, Statistic.MAX));
    assertThat(Tables.lines(outcome.table(), "Count", "Mean of Cost", "Maximum of Cost"))
        .containsExactly("3,2.5,4", "2,,", "0,,");
    assertThat(outcome.badRecords()).extracting(Problem::value).containsExactly("", "n/a");
  }

  @Test
  void summarisesLengthsDatesAndText() {
    assertThat(
            Tables.lines(
                run(Joins.summary(KeptTargets.MATCHED, "Length", Statistic.SUM)).table(),
                "Sum of Length"))
        .containsExactly("2.2500", "2.0000");
    assertThat(
            Tables.lines(
                run(Joins.summary(KeptTargets.MATCHED, "From", Statistic.MIN, Statistic.RANGE))
                    .table(),
                "Minimum of From",
                "Range of From"))
        .containsExactly("2024-03-05 09:00:00,4.0000", "2024-03-05 09:00:00,2.0000");
    assertThat(
            Tables.lines(
                run(Joins.summary(KeptTargets.MATCHED, "Room", Statistic.FIRST)).table(),
                "First Room"))
        .containsExactly("West", "East");
    assertThatThrownBy(() -> run(Joins.summary(KeptTargets.ALL, "Room", Statistic.SUM)))
        .hasMessageContaining("“Room” holds text such as “West”");
    assertThatThrownBy(() -> run(Joins.summary(KeptTargets.ALL, "From", Statistic.SUM)))
        .hasMessageContaining("means nothing");
  }

  @Test
  void aMonthWidensTheJoinRowAndNotTheTarget() {
    Table joined = Tables.of("j", "Id,From\n1,2024-01-30 23:00\n1,2024-01-31 01:00");
    Table targets = Tables.of("t", "Id,From\n1,2024-02-29 12:00");
    TemporalJoin join =
        new TemporalJoin(
            Joins.INSTANTS, Joins.INSTANTS, Relationship.NEAR_AFTER, "1 month", JoinOutput.DEFAULT);
    assertThat(Tables.lines(Joins.run(join, targets, joined).table(), "From (2)"))
        .containsExactly("2024-01-30 23:00:00");
  }

  @Test
  void countsTenBillionPairsButRefusesToListThem() {
    Table rows = Joins.table(100_000, row -> 0, row -> START + row, row -> START + Millis.DAY);
    Outcome counted =
        Joins.run(intersects(Joins.summary(KeptTargets.ALL, "No", Statistic.SUM)), rows, rows);
    assertThat(Tables.lines(counted.table(), "Count", "Sum of No"))
        .hasSize(100_000)
        .containsOnly("100000,4999950000");
    assertThat(figures(counted.totals(Progress.NONE))).endsWith("10000000000");
    assertThatThrownBy(() -> Joins.run(intersects(JoinOutput.DEFAULT), rows, rows))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("10,000,000,000 rows");
  }

  @Test
  void findsTheOneRowThatSpansTheYear() {
    Table targets =
        Joins.table(100_000, row -> 0, row -> START + 10L * row + 5, row -> START + 10L * row + 6);
    Table joined =
        Joins.table(
            100_000,
            row -> 0,
            row -> START + 10L * row,
            row -> row == 0 ? START + 365 * Millis.DAY : START + 10L * row + 1);
    assertThat(
            Tables.lines(
                Joins.run(intersects(JoinOutput.DEFAULT), targets, joined).table(), "No (2)"))
        .hasSize(100_000)
        .containsOnly("0");
  }

  @Test
  void saysAllThatIsWrongAtOnce() {
    JoinSide anonymous = Joins.INSTANTS.withIdentifiers(List.of());
    assertThatThrownBy(
            () ->
                Joins.run(
                    new TemporalJoin(
                        Joins.INTERVALS, anonymous, Relationship.DURING, "", JoinOutput.DEFAULT),
                    SHIFTS,
                    COURSES))
        .hasMessageContaining("Join identifier: Choose as many")
        .hasMessageContaining("“During” needs intervals in the join table");
  }

  @Test
  void aJoinBarLeadsToItsTargets() {
    Timeline timeline = run(JoinOutput.DEFAULT).timeline(Progress.NONE).orElseThrow();
    assertThat(timeline.lanes()).extracting(Lane::name).containsExactly("Ada", "Bo", "Cy", "Di");
    Bars courses = timeline.lanes().get(1).lower();
    TimelineLink.Hit hit =
        new TimelineLink.Hit(
            new TimelineLink.Spot(1, courses.spans().from(1), courses.spans().to(1)),
            null,
            1,
            courses.rows()[1]);
    assertThat(timeline.link().matchesOf(hit))
        .isEqualTo(new TimelineLink.Matches(IntSet.of(1), IntSet.of(4)));
    assertThat(timeline.link().rowOf(hit)).hasValue(4);
  }

  @Test
  void emptyTablesGiveAnEmptyResult() {
    Table empty = Tables.of("empty", "Id,From,To");
    assertThat(
            Joins.run(intersects(Joins.pairs(KeptTargets.ALL)), SHIFTS, empty).table().rowCount())
        .isEqualTo(3);
    assertThat(Joins.run(intersects(JoinOutput.DEFAULT), empty, empty).timeline(Progress.NONE))
        .isEmpty();
  }

  @Test
  void guessesOnlyWhatDoesNotFit() {
    Table targets = Tables.of("t", "Employee,Start,End\nAda,2024-03-05 08:00,2024-03-05 09:00");
    Table joined = Tables.of("j", "Employee,From,To\nAda,2024-03-05 07:00,2024-03-05 16:00");
    Inputs both = new Inputs(Map.of(Slot.TARGET, targets, Slot.JOIN, joined), Zone.UTC);
    TemporalJoin guessed =
        TemporalJoin.DEFAULT.adaptedTo(Slot.TARGET, both).adaptedTo(Slot.JOIN, both);
    assertThat(guessed.join()).isEqualTo(Joins.INTERVALS.withIdentifiers(Tables.refs("Employee")));
    assertThat(Joins.run(guessed, targets, joined).table().rowCount()).isEqualTo(1);
    assertThat(guessed.adaptedTo(Slot.JOIN, both)).isSameAs(guessed);
  }
}
