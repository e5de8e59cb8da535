package org.shiftlens.io.write;

/** The background of a workbook cell: a light form of the colours that the window uses. */
public enum Tint {
  NONE(0xFFFFFF),
  MISSING(0xF0BF99),
  OUTSIDE(0xB3D5E8),
  LEAVE(0xEDD0E0),
  WARNING(0xFAE7BD),
  MUTED(0xEDEFF2),
  DAY(0xC5E8D0),
  NIGHT(0xC9C2EE);

  private final int rgb;

  Tint(int rgb) {
    this.rgb = rgb;
  }

  public int rgb() {
    return rgb;
  }
}
