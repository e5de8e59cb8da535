package org.shiftlens.ui.paint;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Paints on a canvas. Use on the JavaFX thread. */
public final class CanvasSurface implements Surface {
  private static final double ARC = 4;
  private static final int MOST_REMEMBERED_WIDTHS = 4096;

  private record Lettered(String text, Lettering lettering) {}

  private final GraphicsContext graphics;
  private final Map<Lettering, Font> fonts = new EnumMap<>(Lettering.class);
  private final Map<Lettered, Double> widths = new HashMap<>();
  private final Text ruler = new Text();

  public CanvasSurface(Canvas canvas) {
    graphics = canvas.getGraphicsContext2D();
  }

  @Override
  public void fill(double x, double y, double width, double height, Color color) {
    graphics.setFill(color);
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void fillRounded(double x, double y, double width, double height, Ink ink) {
    graphics.setFill(ink.paint());
    graphics.fillRoundRect(x, y, width, height, ARC, ARC);
  }

  @Override
  public void outline(
      double x, double y, double width, double height, double thickness, Color color) {
    graphics.setStroke(color);
    graphics.setLineWidth(thickness);
    graphics.strokeRoundRect(x, y, width, height, ARC, ARC);
  }

  @Override
  public void polygon(double[] xs, double[] ys, Color color) {
    graphics.setFill(color);
    graphics.fillPolygon(xs, ys, xs.length);
  }

  @Override
  public void text(String text, double x, double baseline, Lettering lettering, Color color) {
    graphics.setFill(color);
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
