package org.shiftlens.ui.timeline;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Objects;
import java.util.Optional;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.TimelineLink.Spot;

/** Where the keys move the selection, among the lanes that are shown. */
record Steps(Chart chart, LaneOrder order) {
  /**
   * The gap after or before a start in a lane. Gaps go by their starts, and those that start
   * together by the order of their lanes.
   *
   * @param place -1 to count every gap that starts at the instant as later
   */
  Optional<Pick> gap(long instant, int place, boolean forward) {
    Spot best = null;
    for (int other = 0; other < order.size(); other++) {
      Spans gaps = chart.lane(order.lane(other)).gaps().spans();
      boolean tieIsLater = forward ? other > place : other >= place;
      int later = firstStartingFrom(gaps, tieIsLater ? instant : instant + 1);
      int found = forward ? later : later - 1;
      if (found >= 0
          && found < gaps.size()
          && (best == null
              || (forward ? gaps.from(found) < best.from() : gaps.from(found) >= best.from()))) {
        best = new Spot(order.lane(other), gaps.from(found), gaps.to(found));
      }
    }
    return Optional.ofNullable(best).map(this::gapAt);
  }

  private Pick gapAt(Spot spot) {
    Shade shade = Objects.requireNonNull(chart.gapShade());
    IntList bars = new IntArrayList();
    if (!Chart.liesBetweenBars(shade)) {
      chart.lane(spot.lane()).lane().lower().spans().find(spot.from(), spot.from() + 1, bars::add);
    }
    return Pick.of(spot, spot.from(), Side.LOWER, bars.isEmpty() ? -1 : bars.getInt(0), shade);
  }

  private static int firstStartingFrom(Spans spans, long instant) {
    return Row.firstWhere(0, spans.size(), span -> spans.from(span) >= instant);
  }

  /** The next or previous bar of the same track. */
  Optional<Pick> along(Pick from, boolean forward) {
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
  Optional<Pick> across(Pick from, boolean down) {
    int track = 2 * order.placeOf(from.spot().lane()) + from.side().ordinal();
    return nearest(track + (down ? 1 : -1), down, from.at());
  }

  /** The bar nearest to an instant on the first track with any, from a place down. */
  Optional<Pick> first(int place, long instant) {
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
    return Row.firstWhere(0, spans.size(), bar -> spans.from(bar) >= instant);
  }
}
