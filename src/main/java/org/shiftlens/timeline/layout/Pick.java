package org.shiftlens.timeline.layout;

import org.jspecify.annotations.Nullable;
import org.shiftlens.time.SpanIndex;
import org.shiftlens.timeline.Bars;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink.Hit;
import org.shiftlens.timeline.TimelineLink.Spot;

/**
 * Something on the timeline that can be pointed at.
 *
 * @param at the instant pointed at, inside the spot
 * @param bar an index into the side's bars, or for a bad record into those; -1 between bars
 */
public record Pick(
    Spot spot, long at, Side side, int bar, @Nullable Shade shade, boolean isBadRecord) {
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

  /**
   * The picked bar, or the one on the other track that goes with it: that of the same row if both
   * tracks show one table, else the first at the instant pointed at. -1 if there is none.
   */
  public int barOn(Side wanted, Chart chart) {
    if (wanted == side) {
      return isBadRecord ? -1 : bar;
    }
    LaneLayout lane = chart.lane(spot.lane());
    Bars own = lane.stacking(side).bars();
    Bars others = lane.stacking(wanted).bars();
    Timeline timeline = chart.timeline();
    if (lane.even()) {
      // Bars of a join that merely share an instant need not belong together.
      return -1;
    }
    if (bar >= 0 && !isBadRecord && timeline.upper().source().equals(timeline.lower().source())) {
      return others
          .spans()
          .find(own.spans().from(bar) - 1, own.spans().to(bar) + 1)
          .filter(other -> others.rows()[other] == own.rows()[bar])
          .findFirst()
          .orElse(-1);
    }
    return others.spans().find(at, at + 1).findFirst().orElse(-1);
  }

  Hit toHit(Chart chart) {
    return new Hit(spot, shade, rowOn(Side.UPPER, chart), rowOn(Side.LOWER, chart));
  }

  private int rowOn(Side wanted, Chart chart) {
    int found = barOn(wanted, chart);
    return found < 0 ? -1 : chart.lane(spot.lane()).stacking(wanted).bars().rows()[found];
  }
}
