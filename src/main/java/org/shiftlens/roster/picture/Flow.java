package org.shiftlens.roster.picture;

import java.util.function.BiConsumer;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;
import org.shiftlens.drawing.Theme;

/** Lays a legend's entries out from left to right. What does not fit its lines is left out. */
final class Flow {
  private static final double LINE = 18;
  private static final double MARGIN = 10;

  private final Surface surface;
  private final Theme theme;
  private final double top;
  private final double width;
  private final int mostLines;
  private double x = MARGIN;
  private int line;

  Flow(Surface surface, Theme theme, double top, double width, int mostLines) {
    this.surface = surface;
    this.theme = theme;
    this.top = top;
    this.width = width;
    this.mostLines = mostLines;
  }

  void add(String text, Ink ink) {
    add(text, (x, y) -> surface.bar(x, y, 14, 12, ink));
  }

  /** The sample is painted at a corner that it is given, 14 by 12 pixels large. */
  void add(String text, BiConsumer<Double, Double> sample) {
    double own = 19 + surface.widthOf(text, Lettering.SMALL);
    if (x + own > width) {
      x = MARGIN;
      line++;
    }
    if (line < mostLines) {
      sample.accept(x, top + line * LINE + 5);
      surface.text(text, x + 19, top + line * LINE + 15, Lettering.SMALL, theme.mutedText());
      x += own + 14;
    }
  }
}
