package org.shiftlens.ui.workspace;

import java.util.List;
import org.shiftlens.analysis.Total;

/** What the result would be with one answer to a question. */
public sealed interface Preview {
  /** The run works, and has these totals. */
  record Figures(List<Total> totals, int badRecords) implements Preview {}

  /** There are no totals to show, for this reason. */
  record Remark(String text) implements Preview {}
}
