package org.shiftlens.scheduleedit;

import java.util.List;
import java.util.stream.IntStream;
import org.shiftlens.schedule.DueHours;
import org.shiftlens.schedule.FlexColumns;
import org.shiftlens.schedule.FlexRows;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.sheets.Cells;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.sheets.Spelling;
import org.shiftlens.table.Table;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/** How an interval table gives targets and core times: their columns, each -1 if it has none. */
record FlexCells(int target, int coreFrom, int coreTo) {
  /** A row's target, and the times of day of its core time; each may be {@link Millis#NONE}. */
  record Hours(long target, long coreFrom, long coreTo) {
    static final Hours FIXED = new Hours(Millis.NONE, Millis.NONE, Millis.NONE);
  }

  static FlexCells in(Table table, FlexColumns columns) {
    return new FlexCells(
        WeekColumns.indexOf(columns.target(), table),
        WeekColumns.indexOf(columns.coreFrom(), table),
        WeekColumns.indexOf(columns.coreTo(), table));
  }

  /** The cells with their hours and times in the kept form, as far as they can be read. */
  Cells settle(Cells cells, Table table, FlexColumns columns) {
    Cells settled = cells;
    try {
      long[] hours = DueHours.read(table, columns.target(), ScheduleField.TARGET);
      settled =
          target < 0
              ? settled
              : settled.withTexts(
                  target,
                  hours.length,
                  row -> hours[row] == Millis.NONE ? "" : Spelling.ofHours(hours[row]));
      long[][] core = FlexRows.coreTimes(table, columns);
      if (hasRanges()) {
        return settled.withTexts(
            coreFrom,
            hours.length,
            row ->
                core[0][row] == Millis.NONE || core[1][row] == Millis.NONE
                    ? cells.row(row).get(coreFrom)
                    : range(core[0][row], core[1][row]));
      }
      for (int end = 0; coreFrom >= 0 && end < 2; end++) {
        long[] times = core[end];
        settled =
            settled.withTexts(
                end == 0 ? coreFrom : coreTo,
                times.length,
                row -> times[row] == Millis.NONE ? "" : DisplayText.time(times[row]));
      }
      return settled;
    } catch (SettingsRefusal toldAsTheSheetsTrouble) {
      return settled;
    }
  }

  /** In the order in which the grid shows them. */
  List<SheetField.Typed> fields(List<String> names) {
    return IntStream.of(target, coreFrom, coreTo)
        .filter(column -> column >= 0)
        .mapToObj(
            column ->
                new SheetField.Typed(
                    names.get(column),
                    column,
                    column == target
                        ? SheetField.Kind.HOURS
                        : hasRanges() ? SheetField.Kind.TEXT : SheetField.Kind.TIME,
                    row -> true))
        .toList();
  }

  boolean has(int column) {
    return column == target || column == coreFrom || column == coreTo;
  }

  Hours read(SheetRow row) {
    String[] range =
        hasRanges()
            ? row.get(coreFrom).split(" ?[-–] ?", -1)
            : new String[] {text(row, coreFrom), text(row, coreTo)};
    return new Hours(
        Spelling.time(text(row, target)),
        Spelling.time(range[0]),
        range.length == 2 ? Spelling.time(range[1]) : Millis.NONE);
  }

  /** With the core time moved, as when its frame is. */
  SheetRow moved(SheetRow row, long shift) {
    Hours old = read(row);
    if (old.coreFrom() == Millis.NONE
        || old.coreTo() == Millis.NONE
        || old.coreFrom() == old.coreTo()) {
      return row;
    }
    Interval core =
        Interval.lasting(
            0, old.coreFrom() + shift, FlexRows.lengthOf(old.coreFrom(), old.coreTo()));
    return hasRanges()
        ? row.with(coreFrom, core.times())
        : row.with(coreFrom, DisplayText.time(core.from()))
            .with(coreTo, DisplayText.time(core.to()));
  }

  /** The cells with an empty column for each part that they lack. */
  Cells completed(Cells cells) {
    Cells all = target < 0 ? cells.withColumn(ScheduleField.TARGET.label()) : cells;
    return coreFrom < 0 && coreTo < 0
        ? all.withColumn(ScheduleField.CORE_FROM.label()).withColumn(ScheduleField.CORE_TO.label())
        : all;
  }

  boolean isComplete() {
    return target >= 0 && (coreFrom >= 0 || coreTo >= 0);
  }

  private boolean hasRanges() {
    return coreFrom >= 0 && coreTo < 0;
  }

  private static String range(long from, long to) {
    return new Interval(0, from, to).times();
  }

  private static String text(SheetRow row, int column) {
    return column < 0 ? "" : row.get(column);
  }
}
