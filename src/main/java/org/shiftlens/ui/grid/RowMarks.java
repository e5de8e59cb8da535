package org.shiftlens.ui.grid;

import java.util.Optional;
import java.util.function.IntFunction;
import org.shiftlens.timeline.Shade;

/** What the narrow first column of a grid shows of a row of its table. */
public sealed interface RowMarks {
  /** No such column. */
  record None() implements RowMarks {}

  /** The row's number in its source file. */
  record SourceRows() implements RowMarks {}

  /** The colour and pattern of what was found. */
  record Shades(IntFunction<Optional<Shade>> ofRow) implements RowMarks {}
}
