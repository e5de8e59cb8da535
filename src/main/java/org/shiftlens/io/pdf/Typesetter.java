package org.shiftlens.io.pdf;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import org.shiftlens.drawing.Color;
import org.shiftlens.drawing.Lettering;

/**
 * Sets text in any script. Latin, Greek and Cyrillic use the embedded font and can be searched;
 * other text is shaped with the computer's fonts and drawn as outlines. A letter that no font has
 * shows as its number, such as [U+7530].
 */
final class Typesetter {
  private static final double BOLD_STROKE = 0.035;
  private static final int FILL = 0;
  private static final int FILL_AND_STROKE = 2;

  private Typesetter() {}

  static double widthOf(String given, Lettering lettering) {
    String text = printable(given);
    if (!isEmbedded(text)) {
      return shape(text, lettering).getAdvance();
    }
    double width = 0;
    for (int at = 0; at < text.length(); at++) {
      width += Typeface.SANS.widthOf(text.charAt(at));
    }
    return width * lettering.size / 1000;
  }

  /** Writes on a page whose y runs downwards. */
  static void show(
      Operators page,
      EmbeddedFont font,
      String given,
      double x,
      double y,
      Lettering lettering,
      Color color) {
    String text = printable(given);
    page.fillWith(color);
    if (!isEmbedded(text)) {
      trace(
          page,
          shape(text, lettering)
              .getOutline(AffineTransform.getTranslateInstance(x, y))
              .getPathIterator(null, 0.02));
      return;
    }
    if (lettering.bold) {
      page.strokeWith(color, lettering.size * BOLD_STROKE);
    }
    page.text().append("BT /").append(EmbeddedFont.NAME.getName()).append(' ');
    page.add("Tf", lettering.size);
    page.add("Tr", lettering.bold ? FILL_AND_STROKE : FILL);
    page.add("Tm", 1, 0, 0, -1, x, y);
    font.encode(text, page.text());
    page.add("Tj ET");
  }

  private static String printable(String given) {
    String text = Normalizer.normalize(given, Normalizer.Form.NFC);
    if (isEmbedded(text)) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(
            letter -> {
              if (Character.isISOControl(letter) || Character.isSpaceChar(letter)) {
                shown.append(' ');
              } else if ((Typeface.SANS.has(letter) && !needsShaping(letter))
                  || SystemFont.has(letter)) {
                shown.appendCodePoint(letter);
              } else {
                shown.append(String.format(Locale.ROOT, "[U+%04X]", letter));
              }
            });
    return shown.toString();
  }

  private static boolean isEmbedded(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!Typeface.SANS.has(text.charAt(at)) || needsShaping(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  /** The embedded font has Hebrew, which runs from the right. */
  private static boolean needsShaping(int letter) {
    return Character.getDirectionality(letter) == Character.DIRECTIONALITY_RIGHT_TO_LEFT;
  }

  private static TextLayout shape(String text, Lettering lettering) {
    return new TextLayout(
        text,
        SystemFont.SANS.orElseThrow().deriveFont((float) lettering.size),
        new FontRenderContext(null, true, true));
  }

  private static void trace(Operators page, PathIterator path) {
    double[] point = new double[6];
    if (path.isDone()) {
      return;
    }
    for (; !path.isDone(); path.next()) {
      switch (path.currentSegment(point)) {
        case PathIterator.SEG_MOVETO -> page.add("m", point[0], point[1]);
        case PathIterator.SEG_LINETO -> page.add("l", point[0], point[1]);
        default -> page.add("h");
      }
    }
    page.add("f");
  }

  /** Loaded only when a text needs it. A server may have no fonts at all. */
  private static final class SystemFont {
    static final Optional<Font> SANS = load();

    static boolean has(int letter) {
      return SANS.filter(font -> font.canDisplay(letter)).isPresent();
    }

    private static Optional<Font> load() {
      try {
        return Optional.of(new Font(Font.SANS_SERIF, Font.PLAIN, 1))
            .filter(font -> font.canDisplay('A'));
      } catch (RuntimeException | InternalError | LinkageError noFonts) {
        return Optional.empty();
      }
    }
  }
}
