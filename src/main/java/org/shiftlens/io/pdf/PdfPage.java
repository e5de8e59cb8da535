package org.shiftlens.io.pdf;

import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPatternContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.pattern.PDTilingPattern;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Hatch;
import org.shiftlens.drawing.Ink;
import org.shiftlens.drawing.Lettering;
import org.shiftlens.drawing.Surface;

/** A page of a PDF file. */
final class PdfPage implements Surface {
  private static final float POINTS_PER_PIXEL = 0.72f;
  private static final int ROUND_CAP = 1;
  private static final double RADIUS = 2;

  private final PDRectangle size;
  private final EmbeddedFont font;
  private final AffineTransform fromPixels;
  private final Operators content = new Operators();
  private final PDResources resources = new PDResources();
  private final Map<Ink, COSName> patterns = new HashMap<>();

  PdfPage(EmbeddedFont font, int width, int height) {
    this.font = font;
    size = new PDRectangle(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL);
    double[] matrix = {POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, size.getHeight()};
    fromPixels = new AffineTransform(matrix);
    content.add("cm", matrix);
  }

  @Override
  public void moveOrigin(double right, double down) {
    content.add("cm", 1, 0, 0, 1, right, down);
  }

  @Override
  public void fill(double x, double y, double width, double height, Color color) {
    content.fillWith(color);
    content.add("re f", x, y, width, height);
  }

  @Override
  public void fillRounded(double x, double y, double width, double height, Ink ink) {
    content.fillWith(ink.ground());
    traceRounded(x, y, width, height, "f");
    if (ink.hatch() != Hatch.NONE) {
      try {
        content.fillWith(patternOf(ink));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      traceRounded(x, y, width, height, "f");
    }
  }

  @Override
  public void outline(
      double x, double y, double width, double height, double thickness, Color color) {
    content.strokeWith(color, thickness);
    traceRounded(x, y, width, height, "S");
  }

  @Override
  public void polygon(double[] xs, double[] ys, Color color) {
    content.fillWith(color);
    for (int i = 0; i < xs.length; i++) {
      content.add(i == 0 ? "m" : "l", xs[i], ys[i]);
    }
    content.add("f");
  }

  @Override
  public void text(String text, double x, double baseline, Lettering lettering, Color color) {
    if (!text.isEmpty()) {
      Typesetter.show(content, font, text, x, baseline, lettering, color);
    }
  }

  @Override
  public double widthOf(String text, Lettering lettering) {
    return Typesetter.widthOf(text, lettering);
  }

  void addTo(PDDocument document) throws IOException {
    PDPage page = new PDPage(size);
    document.getPages().add(page);
    COSDictionary fonts = new COSDictionary();
    fonts.setItem(EmbeddedFont.NAME, font.dictionary());
    resources.getCOSObject().setItem(COSName.FONT, fonts);
    page.setResources(resources);
    page.setContents(new PDStream(Streams.of(document, content.text())));
  }

  private void traceRounded(double left, double top, double width, double height, String painting) {
    double right = left + width;
    double bottom = top + height;
    content.add("m", left + RADIUS, top);
    content.add("l", right - RADIUS, top);
    content.add("y", right, top, right, top + RADIUS);
    content.add("l", right, bottom - RADIUS);
    content.add("y", right, bottom, right - RADIUS, bottom);
    content.add("l", left + RADIUS, bottom);
    content.add("y", left, bottom, left, bottom - RADIUS);
    content.add("l", left, top + RADIUS);
    content.add("y", left, top, left + RADIUS, top);
    content.add("h " + painting);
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
    pattern.setMatrix(fromPixels);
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
    COSName name = resources.add(pattern);
    patterns.put(ink, name);
    return name;
  }

  private static PDColor colorOf(Color color) {
    float[] parts = {(float) color.red(), (float) color.green(), (float) color.blue()};
    return new PDColor(parts, PDDeviceRGB.INSTANCE);
  }
}
