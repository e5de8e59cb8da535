package org.shiftlens.schedule;

import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;

/**
 * The columns that make schedule rows flexitime. All are {@link Automatic}.
 *
 * @param coreFrom without {@code coreTo}, it holds both times: 09:00–15:00
 */
public record FlexColumns(
    @Nullable ColumnRef target, @Nullable ColumnRef coreFrom, @Nullable ColumnRef coreTo) {
  public static final FlexColumns NONE = new FlexColumns(null, null, null);

  boolean isEmpty() {
    return target == null && coreFrom == null && coreTo == null;
  }
}
