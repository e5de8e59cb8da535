package org.shiftlens.drawing;

/** Something to paint on, the screen or a page, in pixels from its top left corner. */
public interface Surface extends Ruler {
  /** Moves the point from which all that follows is measured. */
  void moveOrigin(double right, double down);

  void fill(double x, double y, double width, double height, Color color);

  /** A box with slightly rounded corners, in the ink's ground and hatch. */
  void fillRounded(double x, double y, double width, double height, Ink ink);

  /** A line around a box with slightly rounded corners. */
  void outline(double x, double y, double width, double height, double thickness, Color color);

  void polygon(double[] xs, double[] ys, Color color);

  void text(String text, double x, double baseline, Lettering lettering, Color color);

  /** Text that ends at {@code right}. */
  default void rightAligned(
      String text, double right, double baseline, Lettering lettering, Color color) {
    text(text, right - widthOf(text, lettering), baseline, lettering, color);
  }

  default void centred(
      String text, double middle, double baseline, Lettering lettering, Color color) {
    text(text, middle - widthOf(text, lettering) / 2, baseline, lettering, color);
  }

  /** A bar of any size; one too small for a pattern gets its ink's strong colour. */
  default void bar(double x, double y, double width, double height, Ink ink) {
    if (width < 5 || height < 4) {
      fill(x, y, width, height, ink.edge());
    } else if (ink.edge().equals(ink.ground())) {
      fillRounded(x, y, width, height, ink);
    } else {
      fillRounded(x, y, width, height, ink);
      outline(x + 0.5, y + 0.5, width - 1, height - 1, 1, ink.edge());
    }
  }

  /** The text on one line, cut short with an ellipsis if need be; empty if nothing fits. */
  default String fit(String text, Lettering lettering, double room) {
    // No letter is narrower than a pixel, and measuring a very long text is slow.
    String line = text.substring(0, (int) Math.min(text.length(), Math.max(0, room)));
    line = line.replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
    double width = widthOf(line, lettering);
    if (width <= room) {
      return line;
    }
    int end = Math.min(line.length() - 1, (int) (line.length() * room / width) + 1);
    for (; end > 0; end--) {
      String cut = line.substring(0, end).stripTrailing() + "…";
      if (!Character.isLowSurrogate(line.charAt(end)) && widthOf(cut, lettering) <= room) {
        return cut;
      }
    }
    return "";
  }
}
