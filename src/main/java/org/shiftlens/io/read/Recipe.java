package org.shiftlens.io.read;

import org.jspecify.annotations.Nullable;
import org.shiftlens.table.CellRef;

/**
 * How the user says that a sheet is laid out. It names only where things begin, so it also fits a
 * sheet with other people and another number of days.
 *
 * <p>The first value stands in one line with the first day: below it if the days run across, and
 * beside it if they run down.
 *
 * @param people the first person, or null if a label, the sheet's name or the file's names them
 * @param days the first day; null only in {@link #PLAIN}
 * @param values what the first person has on the first day; null only in {@link #PLAIN}
 */
public record Recipe(@Nullable CellRef people, @Nullable CellRef days, @Nullable CellRef values) {
  /** A row for each record below one header: nothing is reshaped. */
  public static final Recipe PLAIN = new Recipe(null, null, null);

  public boolean isPlain() {
    return days == null || values == null;
  }
}
