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
import org.shiftlens.settings.SettingsRefusal;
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

  /** As a clock pads its hours: 0100 and 00.30. */
  private static final Pattern PADDED = Pattern.compile("(0\\d)[.,]?(\\d\\d)");

  private static final Pattern PADDED_QUARTER = Pattern.compile("0\\d[.,](00|25|50|75)");

  /** What a spreadsheet leaves of 0.30 and 1.00. */
  private static final Pattern TRIMMED_CLOCK = Pattern.compile("\\d([.,]3)?");

  /** What is left of a time under three hours in a spreadsheet cell that lost its format. */
  private static final Pattern DAY_FRACTION = Pattern.compile("0[.,](0\\d|1[0-2])\\d{2,}");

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
    if (unit == Breaks.Unit.AUTOMATIC) {
      column = withPaddedTimes(column);
    }
    long plainUnit =
        switch (unit) {
          case MINUTES -> Millis.MINUTE;
          case HOURS, CLOCK -> Millis.HOUR;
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

  /**
   * Reads padded numbers as times, unless they may as well be decimal hours, or cannot be times.
   */
  private static CodedColumn withPaddedTimes(CodedColumn column) {
    List<String> padded =
        column.values().stream().map(Cell::text).filter(PADDED.asMatchPredicate()).toList();
    if (padded.stream().allMatch(PADDED_QUARTER.asMatchPredicate())
        || padded.stream().anyMatch(text -> text.charAt(text.length() - 2) > '5')) {
      return column;
    }
    return new CodedColumn(
        column.codes(), column.values().stream().map(BreakColumn::asTime).toList());
  }

  private static Cell asTime(Cell cell) {
    Matcher clock = PADDED.matcher(cell.text());
    return clock.matches()
        ? Cell.ofStamp(
            Stamps.time(
                Long.parseLong(clock.group(1)) * Millis.HOUR
                    + Long.parseLong(clock.group(2)) * Millis.MINUTE))
        : cell;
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
            valueOf(number.group(1))
                * (number.group(2) == null ? plainUnit : named)
                / Millis.SECOND)
        * Millis.SECOND;
  }

  private static long unitOf(List<Cell> values, ColumnRef ref) {
    List<String> plain =
        values.stream()
            .filter(cell -> !(cell instanceof Cell.Moment))
            .map(cell -> Names.fold(cell.text()))
            .filter(BreakColumn::isPlainNumber)
            .toList();
    boolean minutes = plain.stream().anyMatch(text -> valueOf(text) > TELLS_UNIT);
    if (plain.stream().anyMatch(DOTTED_CLOCK.asMatchPredicate())
        || (plain.stream().allMatch(TRIMMED_CLOCK.asMatchPredicate())
            && plain.stream().anyMatch(text -> text.length() > 1))) {
      throw askForUnit("break.dotted", ref);
    }
    if (!plain.isEmpty() && plain.stream().allMatch(DAY_FRACTION.asMatchPredicate())) {
      throw askForUnit("break.fraction", ref);
    }
    if (minutes && plain.stream().anyMatch(text -> valueOf(text) <= TELLS_UNIT)) {
      throw askForUnit("break.unit", ref);
    }
    return minutes ? Millis.MINUTE : Millis.HOUR;
  }

  /** Above zero, and without a unit. */
  private static boolean isPlainNumber(String text) {
    Matcher number = NUMBER.matcher(text);
    return number.matches() && number.group(2) == null && valueOf(text) > 0;
  }

  private static SettingsRefusal askForUnit(String key, ColumnRef ref) {
    return new SettingIssue(AttendanceField.BREAK_UNIT, TEXTS.get(key, ref.name())).asRefusal();
  }

  private static double valueOf(String number) {
    return Double.parseDouble(number.replace(',', '.'));
  }
}
