package org.shiftlens.timeline.layout;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.TimelineLink.Spot;

/** Finds what is drawn at a point of a lane. What is too thin to point at reaches a bit further. */
record HitTest(Chart chart, TimeScale scale, int lane) {
  private static final double REACH = 2;
  private static final double MARKER_REACH = 5;

  /** Takes x from the plot's left edge, and y from the lane's top. */
  Optional<Pick> at(double x, double y) {
    long instant = scale.instantAt(x);
    LaneLayout layout = chart.lane(lane);
    Side side = layout.sideAt(y);
    Stacking.Level bad = layout.bad().level(0);
    int marker = bad.nearest(instant, scale.millis(MARKER_REACH));
    if (marker >= 0 && side == Side.LOWER) {
      return Optional.of(Pick.ofBadRecord(chart, lane, bad.bar(marker)));
    }
    int bar = barAt(side, instant, y);
    Pick plain = bar < 0 ? null : Pick.ofBar(chart, lane, side, bar, instant);
    if (side == Side.UPPER) {
      return Optional.ofNullable(plain);
    }
    return chart.timeline().shades().stream()
        .flatMap(shade -> Stream.ofNullable(shadeAt(shade, instant, plain)))
        .min(Comparator.comparingDouble(pick -> rank(pick, instant)))
        .or(() -> Optional.ofNullable(plain));
  }

  /** A thin gap wins, as it is drawn on top; then any thin stretch; then the nearest. */
  private double rank(Pick pick, long instant) {
    double away = scale.pixels(Math.abs(pick.at() - instant));
    if (scale.pixels(pick.spot().to() - pick.spot().from()) > 2 * REACH) {
      return away;
    }
    return away - (pick.shade() == chart.gapShade() ? 4 : 2) * MARKER_REACH;
  }

  private @Nullable Pick shadeAt(Shade shade, long instant, @Nullable Pick bar) {
    Spans spans = chart.lane(lane).lane().shade(shade);
    int found = SpanLine.of(spans).nearest(instant, scale.millis(REACH));
    if (found < 0) {
      return null;
    }
    if (Chart.liesBetweenBars(shade)) {
      return Pick.of(
          new Spot(lane, spans.from(found), spans.to(found)), instant, Side.LOWER, -1, shade);
    }
    if (bar == null) {
      return null;
    }
    long from = Math.max(spans.from(found), bar.spot().from());
    long to = Math.min(spans.to(found), bar.spot().to());
    return from < to
        ? Pick.of(new Spot(lane, from, to), instant, Side.LOWER, bar.bar(), shade)
        : null;
  }

  private int barAt(Side side, long instant, double y) {
    LaneLayout layout = chart.lane(lane);
    LaneLayout.Band track = layout.track(side);
    double inTrack = Math.max(track.top(), Math.min(track.top() + track.height(), y));
    int best = -1;
    long bestAway = Long.MAX_VALUE;
    for (int depth = 0; depth < layout.stacking(side).depth(); depth++) {
      Stacking.Level level = layout.stacking(side).level(depth);
      int found = level.nearest(instant, scale.millis(MARKER_REACH));
      if (found >= 0 && layout.band(side, level.bar(found)).contains(Math.floor(inTrack))) {
        long away = Math.max(0, Math.max(level.from(found) - instant, instant - level.to(found)));
        boolean reaches = level.from(found) == level.to(found) || away <= scale.millis(REACH);
        if (reaches && away < bestAway) {
          best = level.bar(found);
          bestAway = away;
        }
      }
    }
    return best;
  }
}
