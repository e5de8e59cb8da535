package org.shiftlens.analysis;

import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.DurationColumn;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.text.Labelled;

/**
 * A kind of figure. It is the id of its column in every table that lists it, and says how it is
 * shown and totalled.
 */
public interface Measure extends Labelled {
  /** What a value counts. */
  enum Unit {
    /** In milliseconds. */
    HOURS,
    COUNT;

    public Cell cell(long value) {
      return column(1, row -> value).cell(0);
    }

    public Column column(long[] values) {
      return column(values.length, row -> values[row]);
    }

    public Column column(int size, IntToLongFunction valueOfRow) {
      return switch (this) {
        case HOURS -> new DurationColumn(size, valueOfRow);
        case COUNT ->
            new NumberColumn(
                IntStream.range(0, size).mapToLong(valueOfRow).asDoubleStream().toArray());
      };
    }
  }

  Unit unit();

  Totalling totalling();
}
