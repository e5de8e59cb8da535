package org.shiftlens.guess;

import java.util.Arrays;
import java.util.List;
import org.shiftlens.schedule.DayNames;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.values.NumberText;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/** What the values of a column look like. */
enum Look {
  EMPTY,
  DATE_TIME,
  /** Also date-times that are all at midnight. */
  DATE,
  /** Also times with a dummy date. */
  TIME,
  /** Numbers in the range of dates, which are dates only if their header says so. */
  SERIAL,
  DAY_NAMES,
  /** Numbers, and digits such as 0730. */
  FIGURES,
  TEXT;

  /** Judged from some filled cells of the column. */
  static Look of(List<Cell> cells) {
    if (cells.isEmpty()) {
      return EMPTY;
    }
    long[] stamps =
        cells.stream()
            .filter(Cell.Moment.class::isInstance)
            .mapToLong(cell -> ((Cell.Moment) cell).stamp())
            .toArray();
    if (2 * stamps.length >= cells.size()) {
      return ofStamps(stamps);
    }
    DayNames days = DayNames.among(cells.stream().map(Cell::text).toList());
    if (cells.stream().filter(cell -> days.flags(cell.text()) != 0).count() * 4
        >= cells.size() * 3L) {
      return DAY_NAMES;
    }
    long dates =
        Arrays.stream(TimeRole.DATE.read(CodedColumn.of(cells)).stamps())
            .filter(stamp -> !Stamps.isCode(stamp) && !Stamps.hasOffset(stamp))
            .count();
    if (2 * dates > cells.size()) {
      return SERIAL;
    }
    long figures =
        cells.stream()
            .filter(
                cell ->
                    cell instanceof Cell.Moment
                        || !Double.isNaN(NumberText.parseUngrouped(cell.text())))
            .count();
    return 2 * figures > cells.size() ? FIGURES : TEXT;
  }

  boolean isMoment() {
    return this == DATE_TIME || this == DATE || this == TIME;
  }

  private static Look ofStamps(long[] stamps) {
    long[] dated = Arrays.stream(stamps).filter(StampParts::hasDate).toArray();
    if (2 * dated.length < stamps.length) {
      return TIME;
    }
    return Arrays.stream(dated).allMatch(stamp -> Millis.timeOfDay(Stamps.wall(stamp)) == 0)
        ? DATE
        : DATE_TIME;
  }
}
