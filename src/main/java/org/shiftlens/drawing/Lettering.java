package org.shiftlens.drawing;

/** The sizes and weights of painted text. */
public enum Lettering {
  SMALL(10, false),
  PLAIN(12, false),
  STRONG(11, true),
  TITLE(16, true);

  public final double size;
  public final boolean bold;

  Lettering(double size, boolean bold) {
    this.size = size;
    this.bold = bold;
  }
}
