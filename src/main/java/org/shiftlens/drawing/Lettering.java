package org.shiftlens.drawing;

/** The sizes and weights of painted text. */
public enum Lettering {
  SMALL(10, false),
  SMALL_STRONG(10, true),
  BODY(11, false),
  PLAIN(12, false),
  STRONG(11, true),
  TITLE(16, true),
  HEADLINE(22, true);

  public final double size;
  public final boolean bold;

  Lettering(double size, boolean bold) {
    this.size = size;
    this.bold = bold;
  }
}
