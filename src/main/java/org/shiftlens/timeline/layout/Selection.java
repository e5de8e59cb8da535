package org.shiftlens.timeline.layout;

import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.TimelineLink.Matches;
import org.shiftlens.timeline.TimelineLink.Spot;

/**
 * What is selected, and the bars that belong with it.
 *
 * @param pick null if the selection came from the grid
 * @param row the row of the result, or -1
 */
public record Selection(Spot spot, @Nullable Pick pick, int row, Map<LaneTrack, Stacking> matches) {
  /** One track of one lane. */
  public record LaneTrack(int lane, Side side) {}

  /** Scans the result. */
  public static Optional<Selection> ofRow(Chart chart, int row) {
    TimelineLink link = chart.timeline().link();
    return link.spotOf(row)
        .map(spot -> new Selection(spot, null, row, locate(chart, link.matchesOf(row))));
  }

  /** Scans the result. */
  public static Selection ofPick(Chart chart, Pick pick) {
    if (pick.isBadRecord()) {
      return unlinked(pick);
    }
    TimelineLink link = chart.timeline().link();
    TimelineLink.Hit hit = pick.toHit(chart);
    return new Selection(
        pick.spot(), pick, link.rowOf(hit).orElse(-1), locate(chart, link.matchesOf(hit)));
  }

  public static Selection unlinked(Pick pick) {
    return new Selection(pick.spot(), pick, -1, Map.of());
  }

  /** Where the keys go on from. */
  public Pick origin() {
    return pick != null ? pick : Pick.of(spot, spot.from(), Side.LOWER, -1, null);
  }

  private static Map<LaneTrack, Stacking> locate(Chart chart, Matches matches) {
    Map<LaneTrack, Stacking> found = new HashMap<>();
    for (Side side : Side.values()) {
      IntSet rows = side == Side.UPPER ? matches.upperRows() : matches.lowerRows();
      for (int lane = 0; lane < chart.lanes().size() && !rows.isEmpty(); lane++) {
        Stacking all = chart.lane(lane).stacking(side);
        Stacking matched = all.only(bar -> rows.contains(all.bars().rows()[bar]));
        if (matched.depth() > 0) {
          found.put(new LaneTrack(lane, side), matched);
        }
      }
    }
    return found;
  }
}
