package org.shiftlens.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.RecordParts;
import org.shiftlens.table.Table;

/**
 * Columns that bear on hours are found anew in each run, unless the user names them or says {@link
 * #NONE}. So a project holds only the user's own word, and a column that first appears in next
 * month's file is not missed.
 */
public final class Automatic {
  /** Stands in a setting for "use no column". A header of that name wins. */
  public static final ColumnRef NONE = new ColumnRef("none");

  private Automatic() {}

  /** The column to use: the chosen one, none, or else what is found. */
  public static @Nullable ColumnRef column(
      @Nullable ColumnRef chosen, Table table, Supplier<Optional<ColumnRef>> find) {
    if (chosen == null) {
      return find.get().orElse(null);
    }
    return isNone(chosen, table) ? null : chosen;
  }

  /** The same for several; an empty list leaves them to be found. */
  public static List<ColumnRef> columns(
      List<ColumnRef> chosen, Table table, Supplier<List<ColumnRef>> find) {
    return chosen.isEmpty()
        ? find.get()
        : chosen.stream().filter(ref -> !isNone(ref, table)).toList();
  }

  public static boolean isNone(ColumnRef chosen, Table table) {
    return Names.fold(chosen.name()).equals(NONE.name()) && chosen.indexIn(table) < 0;
  }

  /** The columns that a settings record names, at any depth. */
  public static List<ColumnRef> namedIn(Record settings) {
    return RecordParts.of(settings)
        .filter(part -> part.component().getDeclaringRecord() == ColumnRef.class)
        .map(part -> new ColumnRef(String.valueOf(part.value())))
        .toList();
  }

  /** Whether a settings record names any column, and the table has all that it names. */
  public static boolean isMapped(Record settings, Table table) {
    List<ColumnRef> named = namedIn(settings);
    return !named.isEmpty() && table.hasAll(named);
  }

  /** Whether the table has every column that a settings record names. */
  public static boolean fits(Record settings, Table table) {
    return namedIn(settings).stream()
        .allMatch(ref -> isNone(ref, table) || ref.indexIn(table) >= 0);
  }
}
