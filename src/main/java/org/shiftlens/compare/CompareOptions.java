package org.shiftlens.compare;

import java.util.List;
import org.shiftlens.table.ColumnRef;

/**
 * What the comparison lists.
 *
 * @param lanes the input columns by which the timeline and the totals go; if none, the identifiers
 */
public record CompareOptions(
    CompareResult result, boolean blankRow, String blankText, List<ColumnRef> lanes) {
  public static final CompareOptions DEFAULT = of(CompareResult.OVERLAP_FIRST);

  public CompareOptions {
    lanes = List.copyOf(lanes);
  }

  public static CompareOptions of(CompareResult result) {
    return new CompareOptions(result, false, "", List.of());
  }

  public CompareOptions withLanes(List<ColumnRef> lanes) {
    return new CompareOptions(result, blankRow, blankText, lanes);
  }
}
