package org.shiftlens.ui.paint;

import java.util.List;
import java.util.stream.DoubleStream;
import javafx.scene.paint.Color;
import org.shiftlens.io.pdf.PdfPage;

/** Paints on a page of a PDF file, with its own origin at a point of that page. */
public record PageSurface(PdfPage page, double left, double top) implements Surface {
  private static final double RADIUS = 2;

  @Override
  public void fill(double x, double y, double width, double height, Color color) {
    page.fill(box(x, y, width, height, 0), rgb(color));
  }

  @Override
  public void fillRounded(double x, double y, double width, double height, Ink ink) {
    PdfPage.Box box = box(x, y, width, height, RADIUS);
    page.fill(box, rgb(ink.ground()));
    if (ink.hatch() != Hatch.NONE) {
      List<Double> ends = DoubleStream.of(ink.hatch().ends()).boxed().toList();
      page.fill(
          box, new PdfPage.Tile(Hatch.TILE, ends, ink.hatch().thickness(), rgb(ink.strokes())));
    }
  }

  @Override
  public void outline(
      double x, double y, double width, double height, double thickness, Color color) {
    page.outline(box(x, y, width, height, RADIUS), thickness, rgb(color));
  }

  @Override
  public void polygon(double[] xs, double[] ys, Color color) {
    page.polygon(
        DoubleStream.of(xs).map(x -> left + x).toArray(),
        DoubleStream.of(ys).map(y -> top + y).toArray(),
        rgb(color));
  }

  @Override
  public void text(String text, double x, double baseline, Lettering lettering, Color color) {
    page.text(text, left + x, top + baseline, lettering.size, lettering.bold, rgb(color));
  }

  @Override
  public double widthOf(String text, Lettering lettering) {
    return page.widthOf(text, lettering.size);
  }

  private PdfPage.Box box(double x, double y, double width, double height, double radius) {
    return new PdfPage.Box(left + x, top + y, width, height, radius);
  }

  private static int rgb(Color color) {
    return (int) Math.round(255 * color.getRed()) << 16
        | (int) Math.round(255 * color.getGreen()) << 8
        | (int) Math.round(255 * color.getBlue());
  }
}
