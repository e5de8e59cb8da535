package org.shiftlens.ui.paint;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.paint.Paint;
import org.shiftlens.timeline.Shade;
import org.shiftlens.ui.support.Theme;

/**
 * How a bar is filled.
 *
 * @param edge its outline, and all of a bar too narrow for a pattern
 * @param strokes the colour of the hatch
 */
public record Ink(Color edge, Color ground, Hatch hatch, Color strokes) {
  private static final int SAMPLES_PER_PIXEL = 2;
  private static final Map<Ink, Paint> PAINTS = new ConcurrentHashMap<>();

  public static Ink solid(Color color) {
    return new Ink(color, color, Hatch.NONE, color);
  }

  /** Time that was spent is strong in colour; time that was not is pale and outlined. */
  public static Ink of(Shade shade, Theme theme) {
    Color color = theme.colorOf(shade);
    Color pale = theme.background().interpolate(color, 0.16);
    Color half = theme.background().interpolate(color, 0.7);
    return switch (shade) {
      case OVERLAP, WITHIN, ON_TIME -> solid(color);
      case MISSING -> new Ink(color, pale, Hatch.RISING, half);
      case LEAVE -> new Ink(color, pale, Hatch.LEVEL, half);
      case OUTSIDE -> new Ink(color, color, Hatch.DOTS, pale);
      case LATE -> new Ink(color, color, Hatch.RISING, pale);
    };
  }

  /** The ground with its hatch, to fill a shape or a canvas with. */
  public Paint paint() {
    return hatch == Hatch.NONE ? ground : PAINTS.computeIfAbsent(this, Ink::pattern);
  }

  private Paint pattern() {
    int side = Hatch.TILE * SAMPLES_PER_PIXEL;
    WritableImage tile = new WritableImage(side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        double depth = hatch.depthAt((x + 0.5) / SAMPLES_PER_PIXEL, (y + 0.5) / SAMPLES_PER_PIXEL);
        tile.getPixelWriter()
            .setColor(x, y, ground.interpolate(strokes, 0.5 + depth * SAMPLES_PER_PIXEL));
      }
    }
    return new ImagePattern(tile, 0, 0, Hatch.TILE, Hatch.TILE, false);
  }
}
