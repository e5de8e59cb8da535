package org.shiftlens.io.pdf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPatternContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.color.PDPattern;
import org.apache.pdfbox.pdmodel.graphics.pattern.PDTilingPattern;
import org.apache.pdfbox.util.Matrix;

/** A page to draw on, in pixels from its top left corner. Colours are {@code 0xRRGGBB}. */
public final class PdfPage {
  private static final float POINTS_PER_PIXEL = 0.72f;
  private static final int ROUND_CAP = 1;

  /** A rectangle whose corners have the given radius. */
  public record Box(double x, double y, double width, double height, double radius) {}

  /**
   * A square of strokes that repeats.
   *
   * @param ends for each stroke, x and y of one end and then of the other
   */
  public record Tile(int side, List<Double> ends, double thickness, int color) {}

  private interface Drawing {
    void draw() throws IOException;
  }

  private final PDPage page;
  private final PDPageContentStream stream;
  private final Typesetter typesetter;
  private final Matrix fromPixels;
  private final Map<Tile, COSName> patterns = new HashMap<>();

  PdfPage(PDDocument document, Typesetter typesetter, int width, int height) throws IOException {
    this.typesetter = typesetter;
    page = new PDPage(new PDRectangle(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL));
    document.addPage(page);
    stream = new PDPageContentStream(document, page);
    fromPixels =
        new Matrix(POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, height * POINTS_PER_PIXEL);
    stream.transform(fromPixels);
  }

  public void fill(Box box, int color) {
    draw(() -> fill(box, colorOf(color)));
  }

  public void fill(Box box, Tile tile) {
    draw(() -> fill(box, new PDColor(patternOf(tile), new PDPattern(null))));
  }

  public void outline(Box box, double thickness, int color) {
    draw(
        () -> {
          stream.setStrokingColor(colorOf(color));
          stream.setLineWidth((float) thickness);
          trace(box);
          stream.stroke();
        });
  }

  public void polygon(double[] xs, double[] ys, int color) {
    draw(
        () -> {
          stream.setNonStrokingColor(colorOf(color));
          stream.moveTo((float) xs[0], (float) ys[0]);
          for (int i = 1; i < xs.length; i++) {
            stream.lineTo((float) xs[i], (float) ys[i]);
          }
          stream.fill();
        });
  }

  public void text(String text, double x, double baseline, double size, boolean bold, int color) {
    draw(
        () -> {
          stream.setNonStrokingColor(colorOf(color));
          stream.setStrokingColor(colorOf(color));
          typesetter.show(stream, text, (float) x, (float) baseline, (float) size, bold);
        });
  }

  public double widthOf(String text, double size) {
    try {
      return typesetter.widthOf(text, (float) size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void finish() throws IOException {
    stream.close();
  }

  private void fill(Box box, PDColor color) throws IOException {
    stream.setNonStrokingColor(color);
    trace(box);
    stream.fill();
  }

  private void trace(Box box) throws IOException {
    float left = (float) box.x();
    float top = (float) box.y();
    float right = left + (float) box.width();
    float bottom = top + (float) box.height();
    float radius = (float) box.radius();
    if (radius == 0) {
      stream.addRect(left, top, right - left, bottom - top);
      return;
    }
    stream.moveTo(left + radius, top);
    stream.lineTo(right - radius, top);
    stream.curveTo1(right, top, right, top + radius);
    stream.lineTo(right, bottom - radius);
    stream.curveTo1(right, bottom, right - radius, bottom);
    stream.lineTo(left + radius, bottom);
    stream.curveTo1(left, bottom, left, bottom - radius);
    stream.lineTo(left, top + radius);
    stream.curveTo1(left, top, left + radius, top);
    stream.closePath();
  }

  private COSName patternOf(Tile tile) throws IOException {
    COSName known = patterns.get(tile);
    if (known != null) {
      return known;
    }
    PDTilingPattern pattern = new PDTilingPattern();
    pattern.setPaintType(PDTilingPattern.PAINT_COLORED);
    pattern.setTilingType(PDTilingPattern.TILING_CONSTANT_SPACING);
    pattern.setBBox(new PDRectangle(tile.side(), tile.side()));
    pattern.setXStep(tile.side());
    pattern.setYStep(tile.side());
    pattern.setMatrix(fromPixels.createAffineTransform());
    try (PDPatternContentStream strokes = new PDPatternContentStream(pattern)) {
      strokes.setStrokingColor(colorOf(tile.color()));
      strokes.setLineWidth((float) tile.thickness());
      strokes.setLineCapStyle(ROUND_CAP);
      List<Float> ends = tile.ends().stream().map(Double::floatValue).toList();
      for (int i = 0; i < ends.size(); i += 4) {
        strokes.moveTo(ends.get(i), ends.get(i + 1));
        strokes.lineTo(ends.get(i + 2), ends.get(i + 3));
      }
      strokes.stroke();
    }
    COSName name = page.getResources().add(pattern);
    patterns.put(tile, name);
    return name;
  }

  private static PDColor colorOf(int rgb) {
    return new PDColor(
        new float[] {(rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f},
        PDDeviceRGB.INSTANCE);
  }

  private static void draw(Drawing drawing) {
    try {
      drawing.draw();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
