package org.shiftlens.timeline.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.timeline.Timelines.at;
import static org.shiftlens.timeline.Timelines.days;
import static org.shiftlens.timeline.Timelines.names;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.Timelines;
import org.shiftlens.work.Progress;

class LanesTest {
  private final Frame week = Timelines.frame(Timelines.office(), days("03-04", "03-10"));
  private final Chart chart = week.chart();

  private List<String> order(String search, LaneOrder.Sort sort, String first, String last) {
    return names(chart, LaneOrder.of(chart, search, sort, days(first, last)));
  }

  private static Optional<Pick> pick(Frame frame, int place, Side side, String time) {
    LaneLayout.Band band = frame.chart().lane(frame.order().lane(place)).track(side);
    return frame.pickAt(frame.x(at(time)), frame.topOf(place) + band.top() + 1);
  }

  @Test
  void namesSortAsPeopleExpect() {
    Frame frame =
        Timelines.frame(
            Timelines.withLanes(
                Timelines.emptyLanes(
                    Stream.of("Team 10", "zed", "Örs", "team 2", "0100", "99", "Ian"))),
            days("03-04", "03-04"));
    assertThat(names(frame.chart(), frame.order()))
        .containsExactly("99", "0100", "Ian", "Örs", "team 2", "Team 10", "zed");
  }

  @Test
  void searchIgnoresCaseAndAccentsAndReadsTheSecondLine() {
    assertThat(order(" OFFICE emile ", LaneOrder.Sort.NAME, "03-04", "03-08"))
        .containsExactly("Émile");
    assertThat(order("nobody", LaneOrder.Sort.NAME, "03-04", "03-08")).isEmpty();
  }

  @Test
  void missingHoursAreThoseOfTheDaysInView() {
    assertThat(order("", LaneOrder.Sort.GAPS, "03-06", "03-06"))
        .containsExactly("Zoë", "Ada", "Émile");
    assertThat(order("", LaneOrder.Sort.GAPS, "03-04", "03-08"))
        .containsExactly("Émile", "Zoë", "Ada");
    assertThat(chart.gapTimeOn(days("03-05", "03-05")).applyAsLong(week.order().lane(0)))
        .isEqualTo(35 * Millis.MINUTE);
  }

  @Test
  void theWholePeriodCountsTheMorningAfterItsLastNight() {
    Spans night = new Spans();
    night.add(at("03-31 22:00"), at("04-01 06:00"));
    Lane lane =
        new Lane("Night", "", Bars.NONE, Bars.NONE, Map.of(Shade.MISSING, night), Bars.NONE);
    Chart nights = Timelines.chart(Timelines.withLanes(List.of(lane)));
    assertThat(nights.gapTimeOn(days("03-01", "03-31")).applyAsLong(0)).isEqualTo(8 * Millis.HOUR);
    assertThat(nights.gapTimeOn(days("03-31", "03-31")).applyAsLong(0)).isEqualTo(2 * Millis.HOUR);
  }

  @Test
  void aPointFindsTheBarOrShadeDrawnThere() {
    Pick outside = pick(week, 2, Side.LOWER, "03-05 16:40").orElseThrow();
    assertThat(outside.shade()).isEqualTo(Shade.OUTSIDE);
    assertThat(outside.spot())
        .isEqualTo(new TimelineLink.Spot(0, at("03-05 16:00"), at("03-05 17:00")));
    assertThat(outside.toHit(chart).lowerRow()).isEqualTo(1);
    assertThat(pick(week, 0, Side.UPPER, "03-05 12:00").orElseThrow().toHit(chart).upperRow())
        .isZero();
    assertThat(pick(week, 2, Side.LOWER, "03-06 08:00").orElseThrow().isBadRecord()).isTrue();
    assertThat(pick(week, 0, Side.LOWER, "03-05 20:00")).isEmpty();
    assertThat(week.pickAt(week.x(at("03-05 12:00")), week.topOf(3) + 5)).isEmpty();
  }

  @Test
  void aGapThinnerThanAPixelCanBePointedAt() {
    Frame year = Timelines.frame(Timelines.office(), days("01-01", "12-31"));
    assertThat(pick(year, 0, Side.LOWER, "03-05 12:00").orElseThrow().shade())
        .isEqualTo(Shade.MISSING);
  }

  @Test
  void stackedBarsAreToldApartByHeight() {
    Bars two =
        Timelines.bars(at("03-05 08:00"), at("03-05 12:00"), at("03-05 09:00"), at("03-05 13:00"));
    Frame frame =
        Timelines.frame(
            Timelines.withLanes(List.of(new Lane("", "", Bars.NONE, two, Map.of(), Bars.NONE))),
            days("03-05", "03-05"));
    for (int bar = 0; bar < 2; bar++) {
      int y = Frame.AXIS + frame.chart().lane(0).band(Side.LOWER, bar).top() + 2;
      assertThat(frame.pickAt(frame.x(at("03-05 10:00")), y).orElseThrow().bar()).isEqualTo(bar);
    }
  }

  @Test
  void eachOfAGroupsEqualBarsSelectsItsOwnRow() {
    Outcome outcome = Timelines.officeWeek(CompareOptions.of(CompareResult.OVERLAP_ALL));
    Chart group = Timelines.chart(outcome.timeline(Progress.NONE).orElseThrow());
    assertThat(IntStream.range(0, 3))
        .map(bar -> Selection.ofPick(group, Pick.ofBar(group, 0, Side.LOWER, bar, 0)).row())
        .map(Tables.lines(outcome.table(), "Employee")::get)
        .containsExactly("Zoë", "Ada", "Émile");
  }

  @Test
  void gapsThatStartTogetherAreEachVisitedInBothDirections() {
    Spans gaps = new Spans();
    gaps.add(10, 20);
    gaps.add(30, 40);
    List<Lane> lanes =
        Stream.of("B", "A")
            .map(
                name ->
                    new Lane(
                        name, "", Bars.NONE, Bars.NONE, Map.of(Shade.MISSING, gaps), Bars.NONE))
            .toList();
    Frame frame = Timelines.frame(Timelines.withLanes(lanes), days("03-05", "03-05"));
    Steps steps = new Steps(frame.chart(), frame.order());
    for (boolean forward : new boolean[] {true, false}) {
      String visited =
          Stream.iterate(
                  steps.gap(forward ? 10 : 99, -1, forward),
                  Optional::isPresent,
                  gap ->
                      gap.flatMap(
                          pick -> steps.gap(pick.spot().from(), pick.spot().lane(), forward)))
              .map(gap -> gap.orElseThrow().spot())
              .map(spot -> lanes.get(spot.lane()).name() + spot.from())
              .collect(Collectors.joining(" "));
      assertThat(visited).isEqualTo(forward ? "A10 B10 A30 B30" : "B30 A30 B10 A10");
    }
  }

  @Test
  void matchesAreFoundInWhicheverLaneHoldsThem() {
    Timeline office = Timelines.office();
    TimelineLink link =
        new TimelineLink() {
          @Override
          public Optional<Spot> spotOf(int resultRow) {
            return Optional.of(new Spot(0, 0, 1));
          }

          @Override
          public OptionalInt rowOf(Hit hit) {
            return OptionalInt.empty();
          }

          @Override
          public Matches matchesOf(int resultRow) {
            return new Matches(IntSet.of(), IntSet.of(6));
          }
        };
    Timeline linked =
        new Timeline(
            office.zone(),
            "",
            office.upper(),
            office.lower(),
            List.of(),
            office.lanes(),
            office.holidays(),
            office.days(),
            link);
    Map<Selection.LaneTrack, Stacking> matches =
        Selection.ofRow(Timelines.chart(linked), 0).orElseThrow().matches();
    Selection.LaneTrack adasRecords = new Selection.LaneTrack(1, Side.LOWER);
    assertThat(matches).containsOnlyKeys(adasRecords);
    assertThat(matches.get(adasRecords).level(0).size()).isEqualTo(1);
    assertThat(matches.get(adasRecords).level(0).from(0)).isEqualTo(at("03-05 08:35"));
  }
}
