package org.shiftlens.query;

import java.util.Set;
import org.shiftlens.time.DateRange;

/** Which cells of one column pass. */
public sealed interface ColumnFilter {
  /** Cells with one of these texts. */
  record Values(Set<String> texts) implements ColumnFilter {}

  /** Dates and date-times on these days. */
  record Days(DateRange days) implements ColumnFilter {}

  /** Numbers, or durations in hours, from one bound to the other, both included. */
  record Between(double least, double most) implements ColumnFilter {}
}
