package org.shiftlens.ui.timeline;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.TimelineLink.Hit;
import org.shiftlens.timeline.TimelineLink.Spot;

/**
 * Something on the timeline that can be pointed at.
 *
 * @param at the instant pointed at, inside the spot
 * @param bar an index into the side's bars, or for a bad record into those; -1 between bars
 */
record Pick(Spot spot, long at, Side side, int bar, @Nullable Shade shade, boolean isBadRecord) {
  static Pick ofBar(Chart chart, int lane, Side side, int bar, long near) {
    SpanIndex spans = chart.lane(lane).stacking(side).bars().spans();
    return of(new Spot(lane, spans.from(bar), spans.to(bar)), near, side, bar, null);
  }

  static Pick of(Spot spot, long near, Side side, int bar, @Nullable Shade shade) {
    long at = Math.max(spot.from(), Math.min(near, spot.to() - 1));
    return new Pick(spot, at, side, bar, shade, false);
  }

  static Pick ofBadRecord(Chart chart, int lane, int index) {
    long at = chart.lane(lane).lane().badRecords().spans().from(index);
    return new Pick(new Spot(lane, at, at), at, Side.LOWER, index, null, true);
  }

  /** The picked bar, or the first that a track has at the instant pointed at; -1 if none. */
  int barOn(Side wanted, Chart chart) {
    if (wanted == side) {
      return isBadRecord ? -1 : bar;
    }
    IntList found = new IntArrayList();
    chart.lane(spot.lane()).stacking(wanted).bars().spans().find(at, at + 1, found::add);
    return found.isEmpty() ? -1 : found.getInt(0);
  }

  Hit toHit(Chart chart) {
    return new Hit(spot, shade, rowOn(Side.UPPER, chart), rowOn(Side.LOWER, chart));
  }

  private int rowOn(Side wanted, Chart chart) {
    // Bars of a join that merely share an instant need not belong together.
    boolean unrelated = wanted != side && chart.lane(spot.lane()).even();
    int found = unrelated ? -1 : barOn(wanted, chart);
    return found < 0 ? -1 : chart.lane(spot.lane()).stacking(wanted).bars().rows()[found];
  }
}
