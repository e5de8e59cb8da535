package org.shiftlens.timeline.paint;

import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Coverage;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneLayout;
import org.shiftlens.timeline.layout.Selection;

/**
 * Paints a frame, on screen or on paper. Later parts cover what earlier ones drew past their edges.
 *
 * @param hours words a duration
 */
public record FramePainter(Surface surface, Frame frame, Theme theme, LongFunction<String> hours) {
  static final int PAD = 10;
  private static final Texts TEXTS = Texts.of(FramePainter.class);

  public void paint() {
    surface.fill(0, 0, frame.width(), frame.height(), theme.background());
    AxisPainter axis = new AxisPainter(surface, frame, theme);
    axis.paintBackdrop(Frame.AXIS, frame.lanesBottom());
    paintLanes();
    axis.paintAxis();
    if (Frame.stripHeight(frame.chart()) > 0) {
      int top = frame.lanesBottom();
      surface.fill(0, top, frame.width(), frame.height() - top, theme.background());
      axis.paintBackdrop(top, frame.height());
      surface.fill(0, top, frame.width(), 1, theme.border());
      surface.text(TEXTS.get("coverage"), PAD, top + 15, Lettering.STRONG, theme.text());
      Coverage coverage = frame.coverage();
      if (coverage != null) {
        new CoveragePainter(surface, frame, theme).paint(coverage);
      }
    }
    surface.fill(Frame.LABELS - 1, 0, 1, frame.height(), theme.border());
  }

  private void paintLanes() {
    LanePainter lanes = new LanePainter(surface, frame, theme);
    IntToLongFunction gapTime = frame.chart().gapTimeOn(frame.days());
    Selection selection = frame.selection();
    for (int place = frame.firstPlace(); place < frame.endPlace(); place++) {
      int lane = frame.order().lane(place);
      int top = frame.topOf(place);
      int height = frame.topOf(place + 1) - top;
      boolean selected = selection != null && selection.spot().lane() == lane;
      if (selected) {
        surface.fill(0, top, frame.width(), height, theme.accent().withOpacity(0.1));
      }
      lanes.paint(place);

      Color ground = theme.pale(theme.accent(), selected ? 0.1 : 0);
      surface.fill(0, top, Frame.LABELS, height, ground);
      surface.fill(0, top + height - 1, frame.width(), 1, Palette.faintLine(theme));
      // The label of a tall lane stays in view while any of the lane is.
      int labelTop = Math.max(top, Math.min(Frame.AXIS, top + height - LaneLayout.PLAIN_HEIGHT));
      paintLabel(frame.chart().lane(lane).lane(), gapTime.applyAsLong(lane), labelTop);
    }
  }

  private void paintLabel(Lane lane, long gapTime, int top) {
    double right = Frame.LABELS - PAD;
    Shade gap = frame.chart().gapShade();
    if (gap != null && gapTime > 0) {
      String time = hours.apply(gapTime);
      right -= surface.widthOf(time, Lettering.PLAIN);
      surface.text(
          time, right, top + 19, Lettering.PLAIN, gap.color(theme).interpolate(theme.text(), 0.15));
      right -= PAD / 2.0;
    }
    String name = surface.fit(lane.name(), Lettering.PLAIN, right - PAD);
    surface.text(
        name, PAD, top + (lane.detail().isEmpty() ? 19 : 13), Lettering.PLAIN, theme.text());
    String detail = surface.fit(lane.detail(), Lettering.SMALL, right - PAD);
    surface.text(detail, PAD, top + 24, Lettering.SMALL, theme.mutedText());
  }
}
