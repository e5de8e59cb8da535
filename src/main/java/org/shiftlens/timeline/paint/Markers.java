package org.shiftlens.timeline.paint;

import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;

/** The signs for things without length. */
final class Markers {
  private Markers() {}

  static void instant(Surface surface, double x, double middle, double radius, Color color) {
    surface.polygon(
        new double[] {x - radius, x, x + radius, x},
        new double[] {middle, middle - radius, middle, middle + radius},
        color);
  }

  /** A warning triangle, 13 pixels high. */
  static void badRecord(Surface surface, double x, double top, Theme theme) {
    surface.polygon(
        new double[] {x - 9, x, x + 9},
        new double[] {top + 14, top - 2, top + 14},
        theme.background());
    surface.polygon(
        new double[] {x - 7, x, x + 7}, new double[] {top + 13, top, top + 13}, theme.warning());
    surface.fill(x - 1, top + 5, 2, 4, theme.background());
    surface.fill(x - 1, top + 10, 2, 2, theme.background());
  }
}
