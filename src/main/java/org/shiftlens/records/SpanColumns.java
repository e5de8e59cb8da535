package org.shiftlens.records;

import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;

/**
 * The columns that say when each row starts and ends.
 *
 * @param date the date of a {@code from} that holds only times
 * @param endDate the date of such a {@code to}; without it, an earlier end is on the next day
 * @param duration instead of {@code to}
 */
public record SpanColumns(
    @Nullable ColumnRef from,
    @Nullable ColumnRef to,
    @Nullable ColumnRef date,
    @Nullable ColumnRef endDate,
    @Nullable ColumnRef duration) {
  public static final SpanColumns NONE = of(null, null);

  public static SpanColumns of(@Nullable ColumnRef from, @Nullable ColumnRef to) {
    return new SpanColumns(from, to, null, null, null);
  }

  /** Whether rows last; if not, each is an instant. */
  public boolean hasEnd() {
    return to != null || duration != null;
  }
}
