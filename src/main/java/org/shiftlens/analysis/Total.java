package org.shiftlens.analysis;

import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.timeline.Shade;

/**
 * A headline figure.
 *
 * @param shade its colour, if it has one
 */
public record Total(String label, Cell value, @Nullable Shade shade) {
  public static Total ofHours(Shade shade, long millis) {
    return new Total(shade.label(), new Cell.Elapsed(millis), shade);
  }
}
