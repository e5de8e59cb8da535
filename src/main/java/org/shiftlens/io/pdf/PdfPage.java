package org.shiftlens.io.pdf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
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
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;

/** A page of a PDF file. */
final class PdfPage implements Surface {
  private static final float POINTS_PER_PIXEL = 0.72f;
  private static final int ROUND_CAP = 1;
  private static final float RADIUS = 2;

  private interface Step {
    void run() throws IOException;
  }

  private final PDPage page;
  private final PDPageContentStream stream;
  private final Typesetter typesetter;
  private final Matrix fromPixels;
  private final Map<Ink, COSName> patterns = new HashMap<>();

  PdfPage(PDDocument document, Typesetter typesetter, int width, int height) throws IOException {
    this.typesetter = typesetter;
    page = new PDPage(new PDRectangle(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL));
    document.addPage(page);
    stream = new PDPageContentStream(document, page);
    fromPixels =
        new Matrix(POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, height * POINTS_PER_PIXEL);
    stream.transform(fromPixels);
  }

  @Override
  public void moveOrigin(double right, double down) {
    draw(() -> stream.transform(Matrix.getTranslateInstance((float) right, (float) down)));
  }

  @Override
  public void fill(double x, double y, double width, double height, Color color) {
    draw(
        () -> {
          stream.setNonStrokingColor(colorOf(color));
          stream.addRect((float) x, (float) y, (float) width, (float) height);
          stream.fill();
        });
  }

  @Override
  public void fillRounded(double x, double y, double width, double height, Ink ink) {
    draw(
        () -> {
          stream.setNonStrokingColor(colorOf(ink.ground()));
          traceRounded(x, y, width, height);
          stream.fill();
          if (ink.hatch() != Hatch.NONE) {
            stream.setNonStrokingColor(new PDColor(patternOf(ink), new PDPattern(null)));
            traceRounded(x, y, width, height);
            stream.fill();
          }
        });
  }

  @Override
  public void outline(
      double x, double y, double width, double height, double thickness, Color color) {
    draw(
        () -> {
          stream.setStrokingColor(colorOf(color));
          stream.setLineWidth((float) thickness);
          traceRounded(x, y, width, height);
          stream.stroke();
        });
  }

  @Override
  public void polygon(double[] xs, double[] ys, Color color) {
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

  @Override
  public void text(String text, double x, double baseline, Lettering lettering, Color color) {
    draw(
        () -> {
          stream.setNonStrokingColor(colorOf(color));
          stream.setStrokingColor(colorOf(color));
          typesetter.show(
              stream, text, (float) x, (float) baseline, (float) lettering.size, lettering.bold);
        });
  }

  @Override
  public double widthOf(String text, Lettering lettering) {
    try {
      return typesetter.widthOf(text, (float) lettering.size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void finish() throws IOException {
    stream.close();
  }

  private void traceRounded(double x, double y, double width, double height) throws IOException {
    float left = (float) x;
    float top = (float) y;
    float right = left + (float) width;
    float bottom = top + (float) height;
    stream.moveTo(left + RADIUS, top);
    stream.lineTo(right - RADIUS, top);
    stream.curveTo1(right, top, right, top + RADIUS);
    stream.lineTo(right, bottom - RADIUS);
    stream.curveTo1(right, bottom, right - RADIUS, bottom);
    stream.lineTo(left + RADIUS, bottom);
    stream.curveTo1(left, bottom, left, bottom - RADIUS);
    stream.lineTo(left, top + RADIUS);
    stream.curveTo1(left, top, left + RADIUS, top);
    stream.closePath();
  }

  private COSName patternOf(Ink ink) throws IOException {
    COSName known = patterns.get(ink);
    if (known != null) {
      return known;
    }
    PDTilingPattern pattern = new PDTilingPattern();
    pattern.setPaintType(PDTilingPattern.PAINT_COLORED);
    pattern.setTilingType(PDTilingPattern.TILING_CONSTANT_SPACING);
    pattern.setBBox(new PDRectangle(Hatch.TILE, Hatch.TILE));
    pattern.setXStep(Hatch.TILE);
    pattern.setYStep(Hatch.TILE);
    pattern.setMatrix(fromPixels.createAffineTransform());
    try (PDPatternContentStream strokes = new PDPatternContentStream(pattern)) {
      strokes.setStrokingColor(colorOf(ink.strokes()));
      strokes.setLineWidth((float) ink.hatch().thickness());
      strokes.setLineCapStyle(ROUND_CAP);
      double[] ends = ink.hatch().ends();
      for (int i = 0; i < ends.length; i += 4) {
        strokes.moveTo((float) ends[i], (float) ends[i + 1]);
        strokes.lineTo((float) ends[i + 2], (float) ends[i + 3]);
      }
      strokes.stroke();
    }
    COSName name = page.getResources().add(pattern);
    patterns.put(ink, name);
    return name;
  }

  private static PDColor colorOf(Color color) {
    float[] parts = {(float) color.red(), (float) color.green(), (float) color.blue()};
    return new PDColor(parts, PDDeviceRGB.INSTANCE);
  }

  private static void draw(Step step) {
    try {
      step.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
