package org.shiftlens.settings;

import java.util.List;
import org.shiftlens.table.RecordParts;
import org.shiftlens.table.Table;

/** Carries settings over to another table. */
public final class Refit {
  private Refit() {}

  /** Whether a record names a column that the table lacks. */
  public static boolean misses(Record settings, Table table) {
    return !Automatic.fits(settings, table);
  }

  /** The record with the guess for each component that is unset. */
  public static <R extends Record> R filled(R given, R guessed) {
    return Components.rebuilt(
        given,
        component -> {
          Object own = RecordParts.read(component, given);
          return own == null || own.equals(List.of()) ? RecordParts.read(component, guessed) : own;
        });
  }

  /** The root with another record in the place of that record's type. */
  public static <R extends Record> R replacing(R root, Record part) {
    return Components.change(part.getClass(), root, old -> part);
  }
}
