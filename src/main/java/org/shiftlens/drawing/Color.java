package org.shiftlens.drawing;

/** A colour. Its parts go from 0 to 1. */
public record Color(double red, double green, double blue, double opacity) {
  /** An opaque colour from {@code 0xRRGGBB}. */
  public static Color of(int rgb) {
    return new Color((rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0, 1);
  }

  /** The given share of the way to another colour, and never past either. */
  public Color interpolate(Color end, double share) {
    double part = Math.max(0, Math.min(1, share));
    return new Color(
        red + (end.red - red) * part,
        green + (end.green - green) * part,
        blue + (end.blue - blue) * part,
        opacity);
  }

  /** For a tint over what is painted already. Only the screen lets that show through. */
  public Color withOpacity(double share) {
    return new Color(red, green, blue, share);
  }
}
