package org.shiftlens.io.pdf;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/**
 * Sets text in any script. Latin, Greek and Cyrillic use the font that comes with PDFBox and can be
 * searched; other text is shaped with the computer's fonts and drawn as outlines.
 */
final class Typesetter {
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final float BOLD_STROKE = 0.035f;

  private final PDType0Font font;

  Typesetter(PDDocument document) throws IOException {
    try (InputStream in = PDDocument.class.getResourceAsStream(FONT)) {
      TrueTypeFont glyphs = new TTFParser().parse(new RandomAccessReadBuffer(in));
      // Looking for ligatures would take most of the time of a long timeline.
      glyphs.setEnableGsub(false);
      document.registerTrueTypeFontForClosing(glyphs);
      font = PDType0Font.load(document, glyphs, true);
    }
  }

  float widthOf(String text, float size) throws IOException {
    return isInFont(text)
        ? font.getStringWidth(text) * size / 1000
        : shape(text, size).getAdvance();
  }

  /** Writes in the stream's current colours, on a page whose y runs downwards. */
  void show(PDPageContentStream stream, String text, float x, float y, float size, boolean bold)
      throws IOException {
    if (!isInFont(text)) {
      trace(
          stream,
          shape(text, size)
              .getOutline(AffineTransform.getTranslateInstance(x, y))
              .getPathIterator(null, 0.02));
      return;
    }
    stream.setLineWidth(size * BOLD_STROKE);
    stream.beginText();
    stream.setFont(font, size);
    stream.setRenderingMode(bold ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
    stream.setTextMatrix(new Matrix(1, 0, 0, -1, x, y));
    stream.showText(text);
    stream.endText();
  }

  private boolean isInFont(String text) throws IOException {
    try {
      font.encode(text);
      return !Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    } catch (IllegalArgumentException noGlyph) {
      return false;
    }
  }

  private static TextLayout shape(String text, float size) {
    return new TextLayout(
        text,
        new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont(size),
        new FontRenderContext(null, true, true));
  }

  private static void trace(PDPageContentStream stream, PathIterator path) throws IOException {
    float[] point = new float[6];
    if (path.isDone()) {
      return;
    }
    for (; !path.isDone(); path.next()) {
      switch (path.currentSegment(point)) {
        case PathIterator.SEG_MOVETO -> stream.moveTo(point[0], point[1]);
        case PathIterator.SEG_LINETO -> stream.lineTo(point[0], point[1]);
        default -> stream.closePath();
      }
    }
    stream.fill();
  }
}
