package org.shiftlens.scheduleedit;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.SettingsRefusal;

/** A table made ready for editing. */
public sealed interface Sheet permits IntervalSheet, HolidaySheet {
  /** What every sheet has. */
  record Contents(Cells cells, List<SheetField> fields, String trouble, OptionalInt faultyRow) {
    /** The trouble is the first thing that the analyses' own reading of the table refuses. */
    static Contents of(Cells cells, List<SheetField> fields, Runnable reading) {
      try {
        reading.run();
        return new Contents(cells, List.copyOf(fields), "", OptionalInt.empty());
      } catch (SettingsRefusal refusal) {
        return new Contents(
            cells,
            List.copyOf(fields),
            refusal.issues().get(0).message(),
            IntStream.range(0, cells.size())
                .filter(row -> fields.stream().anyMatch(field -> field.isFaulty(cells.row(row))))
                .findFirst());
      }
    }
  }

  Contents contents();

  /** The settings with the columns by which the cells are read. */
  ScheduleSettings mappedIn(ScheduleSettings settings);

  default Cells cells() {
    return contents().cells();
  }

  /** The grid's columns, which cover every column of the table. */
  default List<SheetField> fields() {
    return contents().fields();
  }

  /** Why the table stops the run as it is, or empty. */
  default String trouble() {
    return contents().trouble();
  }

  /** The first row with a faulty field, if the table has any trouble. */
  default OptionalInt faultyRow() {
    return contents().faultyRow();
  }
}
