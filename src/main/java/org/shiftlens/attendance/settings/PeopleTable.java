package org.shiftlens.attendance.settings;

import java.util.List;
import java.util.function.Supplier;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.settings.Values;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * The settings of a table about people, beside the records. As a component of {@link
 * AttendanceOptions} it gets its options, its part of the form, its guess and its checks, and its
 * people are matched with those of the records.
 */
public interface PeopleTable {
  Slot slot();

  /** The first is the person's. */
  Declared[] fields();

  List<ColumnRef> person();

  /** Whether somebody whom only this table names is a person who can be due. */
  boolean bringsPeople();

  /** For a table of another layout. */
  Record cleared();

  /** With a guess at the columns that it cannot do without; all that is set stays. */
  Record guessed(Table table, Supplier<List<ColumnRef>> person, Inputs inputs);

  /** As a run uses it: with every {@link Automatic} column found. */
  Record completed(Table table);

  /** The declaration of the person columns. */
  static <T extends Record> Declaration<List<ColumnRef>> person(
      Class<T> owner, Part<T, List<ColumnRef>> part, Slot slot) {
    return Declaration.declare(owner, part, Values.columns(slot, Value.Arity.SEVERAL))
        .required()
        .needs(slot)
        .in(slot);
  }
}
