package org.shiftlens.timeline.paint;

import java.util.Arrays;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.TimeScale;

/** Paints the strip of how many are present against how many are planned, at each pixel's peak. */
record CoveragePainter(Surface surface, Frame frame, Theme theme) {
  private static final Texts TEXTS = Texts.of(CoveragePainter.class);
  private static final int HEADROOM = 5;

  void paint(Coverage coverage) {
    TimeScale scale = frame.scale();
    int most =
        Math.max(
            coverage.planned().peak(scale.from(), scale.to()),
            coverage.present().peak(scale.from(), scale.to()));
    int columns = (int) scale.width();
    long[] bounds = new long[columns + 1];
    Arrays.setAll(bounds, scale::instantAt);
    int[] planned = coverage.planned().peaks(bounds);
    int[] present = coverage.present().peaks(bounds);
    double unit = (double) (frame.height() - frame.lanesBottom() - HEADROOM) / Math.max(1, most);
    for (int x = 0; x < columns; x++) {
      int due = planned[x];
      int there = present[x];
      planned[x] = (int) Math.ceil(due * unit);
      // One missing among hundreds still shows.
      present[x] =
          Math.min((int) Math.ceil(there * unit), there < due ? planned[x] - 1 : Integer.MAX_VALUE);
    }
    Color within = theme.pale(Shade.OVERLAP.color(theme), 0.45);
    Color missing = Shade.MISSING.color(theme);
    Color outside = Shade.OUTSIDE.color(theme);
    for (int x = 0, end; x < columns; x = end) {
      end = x + 1;
      while (end < columns && planned[end] == planned[x] && present[end] == present[x]) {
        end++;
      }
      int both = Math.min(planned[x], present[x]);
      column(x, end, 0, both, within);
      column(x, end, both, planned[x], missing);
      column(x, end, both, present[x], outside);
    }
    String peak = TEXTS.get("coverage.peak", most);
    surface.text(
        peak, FramePainter.PAD, frame.lanesBottom() + 27, Lettering.SMALL, theme.mutedText());
  }

  private void column(int left, int right, int low, int high, Color color) {
    if (high > low) {
      surface.fill(Frame.LABELS + left, frame.height() - high, right - left, high - low, color);
    }
  }
}
