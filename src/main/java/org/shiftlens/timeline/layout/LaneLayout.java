package org.shiftlens.timeline.layout;

import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;

/**
 * A lane with its bars stacked. Heights are pixels from the lane's top.
 *
 * @param gaps the time that the lane's label adds up, such as its missing time
 * @param even whether both tracks matter alike; if not, the upper one is slimmer
 */
public record LaneLayout(
    Lane lane, Stacking upper, Stacking lower, Stacking bad, Spans gaps, boolean even) {
  /** The height of a lane whose bars are not stacked. */
  public static final int PLAIN_HEIGHT = 29;

  private static final int MARGIN = 4;
  private static final int BETWEEN = 2;
  private static final int LEVEL = 5;

  /** A horizontal strip of a lane. */
  public record Band(int top, int height) {
    public boolean contains(double y) {
      return y >= top && y <= top + height;
    }
  }

  static LaneLayout of(Lane lane, @Nullable Shade gapShade, boolean even) {
    return new LaneLayout(
        lane,
        Stacking.of(lane.upper()),
        Stacking.of(lane.lower()),
        Stacking.of(lane.badRecords()),
        gapShade == null ? new Spans(0) : lane.shade(gapShade),
        even);
  }

  public Stacking stacking(Side side) {
    return side == Side.UPPER ? upper : lower;
  }

  public int height() {
    return 2 * MARGIN + heightOf(Side.UPPER) + BETWEEN + heightOf(Side.LOWER);
  }

  public Band track(Side side) {
    int top = side == Side.UPPER ? MARGIN : MARGIN + heightOf(Side.UPPER) + BETWEEN;
    return new Band(top, heightOf(side));
  }

  /** The strip of one bar, or for -1 of its whole track. */
  public Band band(Side side, int bar) {
    Band track = track(side);
    if (bar < 0) {
      return track;
    }
    int level = stacking(side).levelOf(bar);
    int depth = stacking(side).depthAt(bar);
    int top = (track.height() + 1) * level / depth;
    int bottom = (track.height() + 1) * (level + 1) / depth - 1;
    return new Band(track.top() + top, bottom - top);
  }

  Side sideAt(double y) {
    return y < track(Side.LOWER).top() - BETWEEN / 2.0 ? Side.UPPER : Side.LOWER;
  }

  private int heightOf(Side side) {
    int upperSingle = even ? 9 : 6;
    int single =
        side == Side.UPPER ? upperSingle : PLAIN_HEIGHT - 2 * MARGIN - BETWEEN - upperSingle;
    return Math.max(single, stacking(side).depth() * LEVEL - 1);
  }
}
