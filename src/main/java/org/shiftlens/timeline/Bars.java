package org.shiftlens.timeline;

import org.shiftlens.time.SpanIndex;
import org.shiftlens.time.SpanList;

/**
 * The bars of one track in one lane, by start. They may overlap, and one of no length is an
 * instant.
 *
 * @param rows for each bar, its row in the track's table, or -1 if it has none
 */
public record Bars(SpanIndex spans, int[] rows) {
  public static final Bars NONE = new Bars(new SpanList().index(), new int[0]);

  /** Takes each span's tag for its row. */
  public static Bars of(SpanList spans) {
    return spans.size() == 0 ? NONE : new Bars(spans.index(), spans.tags());
  }
}
