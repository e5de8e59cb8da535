package org.shiftlens.drawing;

/** Light or dark: the colours of all that is painted, which match those of the style sheets. */
public enum Theme {
  LIGHT,
  DARK;

  public Color background() {
    return pick(0xFFFFFF, 0x0D1117);
  }

  public Color subtleBackground() {
    return pick(0xF6F8FA, 0x161B22);
  }

  public Color border() {
    return pick(0xD0D7DE, 0x30363D);
  }

  public Color text() {
    return pick(0x24292F, 0xC9D1D9);
  }

  public Color mutedText() {
    return pick(0x57606A, 0x8B949E);
  }

  public Color accent() {
    return pick(0x0969DA, 0x58A6FF);
  }

  public Color warning() {
    return pick(0x9A6700, 0xD29922);
  }

  /** The ground of a holiday. */
  public Color holiday() {
    return pale(Color.of(0xDAA520), 0.15);
  }

  /** The background with a share of a colour. */
  public Color pale(Color color, double share) {
    return background().interpolate(color, share);
  }

  /** One of two colours, each {@code 0xRRGGBB}. */
  public Color pick(int light, int dark) {
    return Color.of(this == DARK ? dark : light);
  }
}
