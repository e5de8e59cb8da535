package org.shiftlens.ui.paint;

/** The sizes and weights of painted text. */
public enum Lettering {
  SMALL(10, false),
  PLAIN(12, false),
  STRONG(11, true),
  TITLE(16, true);

  final double size;
  final boolean bold;

  Lettering(double size, boolean bold) {
    this.size = size;
    this.bold = bold;
  }
}
