package org.shiftlens.ui.support;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.ImagePattern;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;

/** Paints on a canvas. Use on the JavaFX thread. */
public final class CanvasSurface implements Surface {
  private static final double ARC = 4;
  private static final int SAMPLES_PER_PIXEL = 2;
  private static final Map<Ink, Paint> PATTERNS = new ConcurrentHashMap<>();
  private static final int MOST_REMEMBERED_WIDTHS = 4096;

  private record Lettered(String text, Lettering lettering) {}

  private final GraphicsContext graphics;
  private final Map<Lettering, Font> fonts = new EnumMap<>(Lettering.class);
  private final Map<Lettered, Double> widths = new HashMap<>();
  private final Text ruler = new Text();
  private @Nullable Color lastColor;
  private @Nullable Paint lastFill;

  public CanvasSurface(Canvas canvas) {
    graphics = canvas.getGraphicsContext2D();
  }

  public static javafx.scene.paint.Color colorOf(Color color) {
    return new javafx.scene.paint.Color(color.red(), color.green(), color.blue(), color.opacity());
  }

  /**
   * The ground with its hatch, for a node. A pattern keeps each node that shows it alive, so nodes
   * do not share the canvas's.
   */
  static Paint paintOf(Ink ink) {
    return ink.hatch() == Hatch.NONE ? colorOf(ink.ground()) : patternOf(ink);
  }

  private static Paint sharedPaintOf(Ink ink) {
    return ink.hatch() == Hatch.NONE
        ? colorOf(ink.ground())
        : PATTERNS.computeIfAbsent(ink, CanvasSurface::patternOf);
  }

  private static Paint patternOf(Ink ink) {
    int side = Hatch.TILE * SAMPLES_PER_PIXEL;
    WritableImage tile = new WritableImage(side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        double depth =
            ink.hatch().depthAt((x + 0.5) / SAMPLES_PER_PIXEL, (y + 0.5) / SAMPLES_PER_PIXEL);
        Color color = ink.ground().interpolate(ink.strokes(), 0.5 + depth * SAMPLES_PER_PIXEL);
        tile.getPixelWriter().setColor(x, y, colorOf(color));
      }
    }
    return new ImagePattern(tile, 0, 0, Hatch.TILE, Hatch.TILE, false);
  }

  @Override
  public void moveOrigin(double right, double down) {
    graphics.translate(right, down);
  }

  @Override
  public void fill(double x, double y, double width, double height, Color color) {
    fillWith(color);
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void fillRounded(double x, double y, double width, double height, Ink ink) {
    graphics.setFill(sharedPaintOf(ink));
    graphics.fillRoundRect(x, y, width, height, ARC, ARC);
  }

  @Override
  public void outline(
      double x, double y, double width, double height, double thickness, Color color) {
    graphics.setStroke(colorOf(color));
    graphics.setLineWidth(thickness);
    graphics.strokeRoundRect(x, y, width, height, ARC, ARC);
  }

  @Override
  public void polygon(double[] xs, double[] ys, Color color) {
    fillWith(color);
    graphics.fillPolygon(xs, ys, xs.length);
  }

  @Override
  public void text(String text, double x, double baseline, Lettering lettering, Color color) {
    fillWith(color);
    graphics.setFont(fontOf(lettering));
    graphics.fillText(text, Math.rint(x), baseline);
  }

  @Override
  public double widthOf(String text, Lettering lettering) {
    if (widths.size() > MOST_REMEMBERED_WIDTHS) {
      widths.clear();
    }
    return widths.computeIfAbsent(new Lettered(text, lettering), this::measure);
  }

  /** The canvas passes over a fill that is the very one it has. */
  private void fillWith(Color color) {
    if (!color.equals(lastColor)) {
      lastColor = color;
      lastFill = colorOf(color);
    }
    graphics.setFill(lastFill);
  }

  private double measure(Lettered lettered) {
    ruler.setFont(fontOf(lettered.lettering()));
    ruler.setText(lettered.text());
    return ruler.getLayoutBounds().getWidth();
  }

  private Font fontOf(Lettering lettering) {
    return fonts.computeIfAbsent(
        lettering,
        key -> Font.font("System", key.bold ? FontWeight.BOLD : FontWeight.NORMAL, key.size));
  }
}
