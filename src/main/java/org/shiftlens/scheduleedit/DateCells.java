package org.shiftlens.scheduleedit;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.time.Millis;

/**
 * How an interval table says on which dates a row holds.
 *
 * @param from the column of the first day, or -1
 * @param to that of the last day, or -1
 */
record DateCells(int from, int to) {
  static DateCells in(Table table, Validity columns) {
    return new DateCells(
        WeekColumns.indexOf(columns.from(), table), WeekColumns.indexOf(columns.to(), table));
  }

  boolean has(int column) {
    return column == from || column == to;
  }

  /** The cells with their dates in the kept form, and with nothing where a cell sets no limit. */
  Cells settle(Cells cells, Table table) {
    Cells settled = cells;
    for (int column : IntStream.of(from, to).filter(index -> index >= 0).toArray()) {
      try {
        int[] days =
            new Validity(new ColumnRef(table.name(column)), null)
                .read(table, ScheduleField.VALID_FROM, ScheduleField.VALID_TO)
                .first();
        settled =
            settled.withTexts(
                column,
                days.length,
                row -> days[row] == Era.ALWAYS.first() ? "" : Spelling.ofDay(days[row]));
      } catch (SettingsRefusal toldAsTheSheetsTrouble) {
        settled = Spelling.settle(settled, table, column, TimeRole.DATE);
      }
    }
    return settled;
  }

  SheetRow write(SheetRow row, Era era) {
    SheetRow begun = from >= 0 && era.begins() ? row.with(from, Spelling.ofDay(era.first())) : row;
    return to >= 0 && era.ends() ? begun.with(to, Spelling.ofDay(era.last())) : begun;
  }

  Era read(SheetRow row) {
    return new Era(day(row, from, Era.ALWAYS.first()), day(row, to, Era.ALWAYS.last()));
  }

  /**
   * The stretches, in order, between the days on which one of the rows begins or ceases to hold.
   */
  List<Era> erasOf(List<SheetRow> rows) {
    List<Era> own = rows.stream().map(this::read).distinct().toList();
    int[] starts =
        own.stream()
            .flatMapToInt(
                era ->
                    era.ends()
                        ? IntStream.of(era.first(), era.last() + 1)
                        : IntStream.of(era.first()))
            .distinct()
            .sorted()
            .toArray();
    List<Era> eras =
        IntStream.range(0, starts.length)
            .mapToObj(
                at ->
                    new Era(
                        starts[at],
                        at + 1 < starts.length ? starts[at + 1] - 1 : Era.ALWAYS.last()))
            .filter(era -> own.stream().anyMatch(dates -> dates.contains(era.first())))
            .toList();
    return eras.isEmpty() ? List.of(Era.ALWAYS) : eras;
  }

  private static int day(SheetRow row, int column, int ifNone) {
    long day = column < 0 ? Millis.NONE : Spelling.day(row.get(column));
    return day == Millis.NONE ? ifNone : (int) day;
  }
}
