package org.shiftlens.analysis;

import java.util.List;

/**
 * Figures that count no time twice.
 *
 * @param note how they were counted, or empty
 */
public record Totals(List<Total> figures, String note) {
  public static final Totals NONE = new Totals(List.of(), "");
}
