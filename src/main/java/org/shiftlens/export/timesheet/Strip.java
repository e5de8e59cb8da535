package org.shiftlens.export.timesheet;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Ruler;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;

/**
 * A part of a timesheet that takes the page's width and is never cut.
 *
 * @param painter gets the strip's top
 */
record Strip(double height, ObjDoubleConsumer<Surface> painter) {
  static final double LEFT = 70;
  static final double RIGHT = Drawing.A4_SHORT - 50;
  static final double WIDTH = RIGHT - LEFT;

  /** Between a box's edge and its text. */
  static final double INSET = 6;

  static final Color TEXT = Theme.LIGHT.text();
  static final Color MUTED = Theme.LIGHT.mutedText();
  static final Color RULE = Theme.LIGHT.border();
  static final Color ACCENT = Theme.LIGHT.accent();

  static Strip gap(double height) {
    return new Strip(height, (surface, top) -> {});
  }

  /** A strip for each line that the text takes. */
  static List<Strip> paragraph(String text, Lettering lettering, Color color, Ruler ruler) {
    return ruler.wrap(text, lettering, WIDTH).stream()
        .map(
            line ->
                new Strip(
                    1.3 * lettering.size,
                    (surface, top) ->
                        surface.text(line, LEFT, top + lettering.size, lettering, color)))
        .toList();
  }

  static double heightOf(List<Strip> strips) {
    return strips.stream().mapToDouble(Strip::height).sum();
  }
}
