package org.shiftlens.drawing;

import java.util.function.ObjIntConsumer;

/**
 * Pages of one size, in pixels of a hundredth of an inch. Any thread can paint them.
 *
 * @param painter paints the page with the given index
 */
public record Drawing(
    String title, int width, int height, int pages, ObjIntConsumer<Surface> painter) {
  /** The width of an upright A4 page, and the height of one on its side. */
  public static final int A4_SHORT = 827;

  public static final int A4_LONG = 1169;
}
