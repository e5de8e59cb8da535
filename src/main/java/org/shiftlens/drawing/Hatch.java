package org.shiftlens.drawing;

import java.awt.geom.Line2D;

/** A pattern that tells shades apart without their colour: strokes with round ends on a tile. */
public enum Hatch {
  NONE(0),
  RISING(1.3, -1, 7, 7, -1, -1, 1, 1, -1, 5, 7, 7, 5),
  LEVEL(1, -1, 1.5, 7, 1.5, -1, 4.5, 7, 4.5),
  DOTS(1.5, 1.5, 1.5, 1.5, 1.5, 4.5, 4.5, 4.5, 4.5);

  /** The side of the square tile, in pixels. */
  public static final int TILE = 6;

  private final double thickness;

  @SuppressWarnings("ImmutableEnumChecker") // Never changed, and handed out only as a copy.
  private final double[] ends;

  Hatch(double thickness, double... ends) {
    this.thickness = thickness;
    this.ends = ends;
  }

  public double thickness() {
    return thickness;
  }

  /** For each stroke, x and y of one end and then of the other. */
  public double[] ends() {
    return ends.clone();
  }

  /** How far a point of the tile lies inside a stroke; negative outside. */
  public double depthAt(double x, double y) {
    double nearest = TILE;
    for (int i = 0; i < ends.length; i += 4) {
      double away =
          ends[i] == ends[i + 2] && ends[i + 1] == ends[i + 3]
              ? Math.hypot(x - ends[i], y - ends[i + 1])
              : Line2D.ptSegDist(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], x, y);
      nearest = Math.min(nearest, away);
    }
    return thickness / 2 - nearest;
  }
}
