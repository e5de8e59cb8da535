package org.shiftlens.timeline.paint;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.time.Spans;
import org.shiftlens.timeline.Flexitime;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.timeline.layout.Chart;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneLayout;
import org.shiftlens.timeline.layout.LaneLayout.Band;
import org.shiftlens.timeline.layout.Pick;
import org.shiftlens.timeline.layout.Selection;
import org.shiftlens.timeline.layout.Side;
import org.shiftlens.timeline.layout.SpanLine;
import org.shiftlens.timeline.layout.Stacking;
import org.shiftlens.timeline.layout.TimeScale;

/** Paints the bars, shades and selection of the lanes in a frame. */
final class LanePainter {
  private static final double MARKER_RADIUS = 5;

  /** How thick the line of a flexitime target is. */
  static final int TARGET_LINE = 2;

  /** A part of a bar that is under this share of it, and under half a pixel, is a sliver. */
  private static final int SLIVERS_IN_BAR = 8;

  private final Surface surface;
  private final Frame frame;
  private final TimeScale scale;
  private final Theme theme;
  private final @Nullable Shade gap;
  private final Map<Selection.LaneTrack, Stacking> matches;

  /** In the order of painting; gaps come last, so that the shortest stays visible. */
  private final List<Shade> shades;

  /** By the ordinal of their shade. */
  private final Ink[] inks;

  LanePainter(Surface surface, Frame frame, Theme theme) {
    this.surface = surface;
    this.frame = frame;
    this.scale = frame.scale();
    this.theme = theme;
    Selection selection = frame.selection();
    matches = selection == null ? Map.of() : selection.matches();
    gap = frame.chart().gapShade();
    inks = Stream.of(Shade.values()).map(shade -> shade.ink(theme)).toArray(Ink[]::new);
    shades =
        frame.chart().timeline().shades().stream()
            .sorted(
                Comparator.comparingInt(shade -> shade == gap ? 2 : shade == Shade.OUTSIDE ? 0 : 1))
            .toList();
  }

  void paint(int place) {
    int lane = frame.order().lane(place);
    LaneLayout layout = frame.chart().lane(lane);
    int top = frame.topOf(place);
    for (Side side : Side.values()) {
      paintTrack(lane, side, top);
    }
    Band lower = layout.track(Side.LOWER);
    for (Shade shade : shades) {
      Spans spans = layout.lane().shade(shade);
      if (Chart.liesBetweenBars(shade)) {
        paintSpans(spans, top, lower, inks[shade.ordinal()]);
      } else if (!spans.isEmpty()) {
        eachRun(layout, Side.LOWER, layout.lower(), new ShadeOnBars(shade, spans, top));
      }
    }
    Selection selection = frame.selection();
    if (selection != null && selection.spot().lane() == lane) {
      paintSelection(selection, place);
    }
    layout
        .bad()
        .level(0)
        .runs(
            scale,
            (index, from, to) ->
                Markers.badRecord(surface, frame.x(from), top + lower.top(), theme));
  }

  private void paintTrack(int lane, Side side, int top) {
    LaneLayout layout = frame.chart().lane(lane);
    Ink ink = Palette.of(side.of(frame.chart().timeline()).kind(), theme);
    // Where shades give the colours, matches take the accent; elsewhere all other bars fade.
    boolean fades = !matches.isEmpty() && shades.isEmpty();
    Flexitime flexitime = layout.lane().flexitime();
    if (side == Side.UPPER && !flexitime.isEmpty()) {
      Band track = layout.track(side);
      boolean alone = flexitime.frames().isEmpty();
      Band line = new Band(track.top() + (alone ? track.height() : -1) - TARGET_LINE, TARGET_LINE);
      paintSpans(flexitime.fixed(), top, track, ink);
      for (Flexitime.Part part : Flexitime.Part.values()) {

        paintSpans(
            flexitime.of(part),
            top,
            part == Flexitime.Part.TARGET ? line : track,
            Palette.of(part, theme));
      }
    } else {
      paintBars(
          layout,
          side,
          layout.stacking(side),
          top,
          fades ? Ink.solid(theme.pale(ink.edge(), 0.28)) : ink);
    }
    Stacking matched = matches.get(new Selection.LaneTrack(lane, side));
    if (matched != null) {
      paintBars(layout, side, matched, top, fades ? ink : Ink.solid(theme.accent()));
    }
  }

  private void paintSpans(Spans spans, int top, Band band, Ink ink) {
    SpanLine.of(spans).runs(scale, (index, from, to) -> paintBox(from, to, top, band, ink));
  }

  private void paintSelection(Selection selection, int place) {
    TimelineLink.Spot spot = selection.spot();
    if (!scale.shows(spot.from(), spot.to())) {
      return;
    }
    LaneLayout layout = frame.chart().lane(spot.lane());
    Pick pick = selection.pick();
    int margin = layout.track(Side.UPPER).top();
    Band band =
        pick == null
            ? new Band(margin, layout.height() - 2 * margin)
            : layout.band(pick.side(), pick.isBadRecord() ? -1 : pick.bar());
    double pad = spot.from() == spot.to() ? 8 : 2;
    double left = frame.x(spot.from());
    double width = Math.max(1, frame.x(spot.to()) - left);
    surface.outline(
        left - pad,
        frame.topOf(place) + band.top() - 2,
        width + 2 * pad,
        band.height() + 4,
        2,
        theme.text());
  }

  private void paintBars(LaneLayout layout, Side side, Stacking stacking, int top, Ink ink) {
    eachRun(
        layout,
        side,
        stacking,
        (band, from, to) -> {
          if (from == to) {
            double radius = Math.max(3, Math.min(MARKER_RADIUS, band.height() / 2.0 + 1));
            Markers.instant(
                surface, frame.x(from), top + band.top() + band.height() / 2.0, radius, ink.edge());
          } else {
            paintBox(from, to, top, band, ink);
          }
        });
  }

  private void paintBox(long from, long to, int top, Band band, Ink ink) {
    double left = Math.min(frame.x(from), frame.width() - 1);
    surface.bar(left, top + band.top(), Math.max(1, frame.x(to) - left), band.height(), ink);
  }

  private void eachRun(LaneLayout layout, Side side, Stacking stacking, BandRun run) {
    for (int depth = 0; depth < stacking.depth(); depth++) {
      Stacking.Level level = stacking.level(depth);
      level.runs(
          scale, (index, from, to) -> run.accept(layout.band(side, level.bar(index)), from, to));
    }
  }

  /** Paints what one shade has of each bar. It searches on from the last bar, for speed. */
  private final class ShadeOnBars implements BandRun, SpanLine.Run {
    private final Spans spans;
    private final SpanLine line;
    private final Ink ink;
    private final int top;
    private final long longestSliver;
    private int position;
    private long sliver;
    private Band band = new Band(0, 0);

    ShadeOnBars(Shade shade, Spans spans, int top) {
      this.spans = spans;
      this.top = top;
      line = SpanLine.of(spans);
      ink = inks[shade.ordinal()];
      // Blown up to a pixel each, the minutes around every shift would colour a whole year.
      longestSliver = shade == gap ? 0 : scale.millis(0.5);
    }

    @Override
    public void accept(Band ofBar, long start, long end) {
      position =
          spans.advance(position > 0 && spans.to(position - 1) >= start ? 0 : position, start - 1);
      if (start < end && position < spans.size() && spans.from(position) < end) {
        band = ofBar;
        sliver = Math.min(longestSliver, (end - start) / SLIVERS_IN_BAR);
        line.runs(scale, position, start, end, this);
      }
    }

    @Override
    public void accept(int index, long from, long to) {
      if (to - from >= sliver) {
        paintBox(from, to, top, band, ink);
      }
    }
  }

  private interface BandRun {
    void accept(Band band, long from, long to);
  }
}
