package org.shiftlens.io.read;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of trimmed texts, in batches that other threads can take apart. */
@FunctionalInterface
public interface Batches {
  /** Null after the last. The first holds the top of the table, with its header. */
  Rows.@Nullable Batch next() throws IOException;

  /** The share of the rows that has been handed out, from 0 to 1. */
  default double share() {
    return 1;
  }

  /** Known after the last batch. */
  default List<Rows.Merge> merges() {
    return List.of();
  }

  /** The cells that show only the time of their date-time. Known after the last batch. */
  default CellSet hiddenDates() {
    return new CellSet();
  }
}
