package org.shiftlens.attendance.people;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Reads a column of unpaid breaks. */
final class BreakColumn {
  private static final Texts TEXTS = Texts.of(BreakColumn.class);
  private static final Pattern NUMBER =
      Pattern.compile("(\\d{1,4}(?:[.,]\\d+)?)\\s*(min\\.?|m|minutes|minuten|h|std\\.?)?");
  private static final Pattern DOTTED_CLOCK = Pattern.compile("\\d[.,](15|30|45)");

  /** No break lasts so many hours, and none so few minutes. */
  private static final double TELLS_UNIT = 4;

  private BreakColumn() {}

  /**
   * Each row's break; 0 for an empty cell, and {@link Millis#NONE} for one that is no break.
   *
   * @throws SettingsRefusal if the numbers may be minutes as well as hours
   */
  static long[] read(Table table, ColumnRef ref, Breaks.Unit unit) {
    CodedColumn column = table.column(ref).coded();
    long plainUnit =
        switch (unit) {
          case MINUTES -> Millis.MINUTE;
          case HOURS -> Millis.HOUR;
          case AUTOMATIC -> unitOf(column.values(), ref);
        };
    long[] ofCode = column.values().stream().mapToLong(cell -> lengthOf(cell, plainUnit)).toArray();
    return Arrays.stream(column.codes()).mapToLong(code -> ofCode[code]).toArray();
  }

  /** For a plan, in which one bad row stops the run. Without a column, no row has a break. */
  static long[] readAll(Table table, @Nullable ColumnRef ref, Breaks.Unit unit, Setting field) {
    if (ref == null) {
      return new long[table.rowCount()];
    }
    long[] breaks = read(table, ref, unit);
    for (int row = 0; row < breaks.length; row++) {
      if (breaks[row] == Millis.NONE) {
        throw BadRows.refusal(field, table, row, ref.indexIn(table), TEXTS.get("break.unreadable"));
      }
    }
    return breaks;
  }

  private static long lengthOf(Cell cell, long plainUnit) {
    if (cell instanceof Cell.Moment moment) {
      long wall = Stamps.wall(moment.stamp());
      return Stamps.kind(moment.stamp()) == Stamps.Kind.TIME && wall >= 0 ? wall : Millis.NONE;
    }
    String text = Names.fold(cell.text());
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      return text.isEmpty() || text.equals("-") ? 0 : Millis.NONE;
    }
    long named =
        number.group(2) != null && number.group(2).startsWith("m") ? Millis.MINUTE : Millis.HOUR;
    return Math.round(
            valueOf(number) * (number.group(2) == null ? plainUnit : named) / Millis.SECOND)
        * Millis.SECOND;
  }

  private static long unitOf(List<Cell> values, ColumnRef ref) {
    boolean minutes = false;
    boolean hours = false;
    boolean clock = false;
    for (Cell cell : values) {
      Matcher number = NUMBER.matcher(Names.fold(cell.text()));
      if (!(cell instanceof Cell.Moment)
          && number.matches()
          && number.group(2) == null
          && valueOf(number) > 0) {
        minutes |= valueOf(number) > TELLS_UNIT;
        hours |= valueOf(number) <= TELLS_UNIT;
        clock |= DOTTED_CLOCK.matcher(number.group(1)).matches();
      }
    }
    if ((minutes && hours) || clock) {
      throw new SettingIssue(
              AttendanceField.BREAK_UNIT,
              TEXTS.get(clock ? "break.dotted" : "break.unit", ref.name()))
          .asRefusal();
    }
    return minutes ? Millis.MINUTE : Millis.HOUR;
  }

  private static double valueOf(Matcher number) {
    return Double.parseDouble(number.group(1).replace(',', '.'));
  }
}
