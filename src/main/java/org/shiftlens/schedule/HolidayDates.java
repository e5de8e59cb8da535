package org.shiftlens.schedule;

import java.time.MonthDay;
import java.util.Optional;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.YearlyDays;

/** One column of a holiday table's dates, which may name no year. */
final class HolidayDates {
  private static final Texts TEXTS = Texts.of(HolidayDates.class);

  private final Table table;
  private final int index;
  private final Setting field;
  private final StampColumn column;
  private final YearlyDays yearly;

  HolidayDates(Table table, int index, Setting field, YearlyDays yearly) {
    this.table = table;
    this.index = index;
    this.field = field;
    this.yearly = yearly;
    column = TimeRole.DATE.read(table.column(index));
  }

  long stamp(int row) {
    return column.stamps()[row];
  }

  boolean isEmpty(int row) {
    return column.cell(row).isEmpty();
  }

  boolean isYearly(int row) {
    return Stamps.isCode(stamp(row)) && yearly.read(column.cell(row).text()).isPresent();
  }

  /**
   * A day without a year is given in {@link YearlyDays#YEAR}. Both ends of a holiday have a year,
   * or neither.
   */
  int day(int row, boolean withoutYear) {
    if (!withoutYear && StampParts.statesDay(stamp(row))) {
      return StampParts.day(stamp(row));
    }
    String text = column.cell(row).text();
    Optional<MonthDay> day = yearly.read(text);
    if (withoutYear && day.isPresent()) {
      return (int) day.get().atYear(YearlyDays.YEAR).toEpochDay();
    }
    String fault =
        day.isPresent() || StampParts.statesDay(stamp(row))
            ? "yearAtOneEnd"
            : YearlyDays.isOne(text) ? "dayOrMonthFirst" : "notADate";
    throw BadRows.refusal(field, table, row, index, TEXTS.get(fault));
  }
}
