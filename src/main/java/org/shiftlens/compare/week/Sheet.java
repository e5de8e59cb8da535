package org.shiftlens.compare.week;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.shiftlens.schedule.ScheduleSettings;

/** A table made ready for editing. */
public sealed interface Sheet permits IntervalSheet, HolidaySheet {
  Cells cells();

  /** The grid's columns, which cover every column of the table. */
  List<Field> fields();

  /** Why the table stops the run as it is, or empty. */
  String trouble();

  /** The settings with the columns by which the cells are read. */
  ScheduleSettings mappedIn(ScheduleSettings settings);

  /** The first row with a faulty field, if the table has any trouble. */
  default OptionalInt faultyRow() {
    return IntStream.range(0, trouble().isEmpty() ? 0 : cells().size())
        .filter(row -> fields().stream().anyMatch(field -> field.isFaulty(cells().row(row))))
        .findFirst();
  }
}
