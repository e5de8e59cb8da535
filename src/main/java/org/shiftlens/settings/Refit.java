package org.shiftlens.settings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** Carries the columns of a settings record over to another table. */
public final class Refit {
  private Refit() {}

  /** Whether a record names a column that the table lacks. */
  public static boolean misses(Record settings, Table table) {
    return !Automatic.fits(settings, table);
  }

  /** The column, unless the table lacks it. */
  public static @Nullable ColumnRef kept(@Nullable ColumnRef column, Table table) {
    return column == null || misses(column, table) ? null : column;
  }

  /** The columns, or none if the table lacks any: they may come in pairs, or add up. */
  public static List<ColumnRef> kept(List<ColumnRef> columns, Table table) {
    return columns.stream().anyMatch(column -> misses(column, table)) ? List.of() : columns;
  }

  /** The record with each of its own columns unset that the table lacks. */
  public static <R extends Record> R keptIn(R settings, Table table) {
    return Components.map(
        settings,
        settings,
        (own, same) -> {
          if (own instanceof ColumnRef column) {
            return kept(column, table);
          }
          boolean lost =
              own instanceof List<?> items
                  && items.stream()
                      .anyMatch(item -> item instanceof ColumnRef column && misses(column, table));
          return lost ? List.of() : own;
        });
  }

  /** The record with the guess for each component that is unset. */
  public static <R extends Record> R filled(R given, R guessed) {
    return Components.map(
        given, guessed, (own, guess) -> own == null || own.equals(List.of()) ? guess : own);
  }
}
