package org.shiftlens.drawing;

/**
 * How a bar is filled.
 *
 * @param edge its outline, and all of a bar too narrow for a pattern
 * @param strokes the colour of the hatch
 */
public record Ink(Color edge, Color ground, Hatch hatch, Color strokes) {

  public static Ink solid(Color color) {
    return new Ink(color, color, Hatch.NONE, color);
  }
}
