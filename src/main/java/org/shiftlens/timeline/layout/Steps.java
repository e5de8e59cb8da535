package org.shiftlens.timeline.layout;

import java.util.Objects;
import java.util.Optional;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.TimelineLink.Spot;

/** Where the keys move the selection, among the lanes that are shown. */
public record Steps(Chart chart, LaneOrder order) {
  /**
   * The gap after or before a start in a lane. Gaps go by their starts, and those that start
   * together by the names of their lanes, so that sorting anew on the way skips none.
   *
   * @param lane -1 to count every gap that starts at the instant as later
   */
  public Optional<Pick> gap(long instant, int lane, boolean forward) {
    Spot best = null;
    boolean passed = lane < 0;
    for (int other : chart.byName()) {
      boolean tieIsLater = passed || (other == lane && !forward);
      passed |= other == lane;
      Spans gaps = chart.lane(other).gaps();
      long earliest = tieIsLater ? instant : instant + 1;
      int later = Bisection.first(0, gaps.size(), span -> gaps.from(span) >= earliest);
      int found = forward ? later : later - 1;
      if (found >= 0
          && found < gaps.size()
          && order.placeOf(other) >= 0
          && (best == null
              || (forward ? gaps.from(found) < best.from() : gaps.from(found) >= best.from()))) {
        best = new Spot(other, gaps.from(found), gaps.to(found));
      }
    }
    return Optional.ofNullable(best).map(this::gapAt);
  }

  private Pick gapAt(Spot spot) {
    Shade shade = Objects.requireNonNull(chart.gapShade());
    Bars lower = chart.lane(spot.lane()).lane().lower();
    int bar =
        Chart.liesBetweenBars(shade)
            ? -1
            : lower.spans().find(spot.from(), spot.from() + 1).findFirst().orElse(-1);
    return Pick.of(spot, spot.from(), Side.LOWER, bar, shade);
  }

  /** The next or previous bar of the same track. */
  public Optional<Pick> along(Pick from, boolean forward) {
    int lane = from.spot().lane();
    SpanIndex spans = chart.lane(lane).stacking(from.side()).bars().spans();
    int bar = from.barOn(from.side(), chart);
    int next =
        bar >= 0 ? bar + (forward ? 1 : -1) : startingFrom(spans, from.at()) - (forward ? 0 : 1);
    return next < 0 || next >= spans.size()
        ? Optional.empty()
        : Optional.of(Pick.ofBar(chart, lane, from.side(), next, spans.from(next)));
  }

  /** The bar nearest in time on the next track below or above that has any. */
  public Optional<Pick> across(Pick from, boolean down) {
    int track = 2 * order.placeOf(from.spot().lane()) + from.side().ordinal();
    return nearest(track + (down ? 1 : -1), down, from.at());
  }

  /** The bar nearest to an instant on the first track with any, from a place down. */
  public Optional<Pick> first(int place, long instant) {
    return nearest(2 * place, true, instant);
  }

  private Optional<Pick> nearest(int firstTrack, boolean down, long instant) {
    for (int track = firstTrack; track >= 0 && track < 2 * order.size(); track += down ? 1 : -1) {
      int lane = order.lane(track / 2);
      Side side = Side.values()[track % 2];
      SpanIndex spans = chart.lane(lane).stacking(side).bars().spans();
      if (spans.size() > 0) {
        int later = startingFrom(spans, instant);
        boolean earlier =
            later == spans.size()
                || (later > 0 && instant - spans.to(later - 1) < spans.from(later) - instant);
        return Optional.of(Pick.ofBar(chart, lane, side, earlier ? later - 1 : later, instant));
      }
    }
    return Optional.empty();
  }

  private static int startingFrom(SpanIndex spans, long instant) {
    return Bisection.first(0, spans.size(), bar -> spans.from(bar) >= instant);
  }
}
