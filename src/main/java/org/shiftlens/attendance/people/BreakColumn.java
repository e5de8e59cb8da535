package org.shiftlens.attendance.people;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.AttendanceField;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.settings.Answer;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Quantity;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;

/** Reads a column of unpaid breaks. */
public final class BreakColumn {
  private static final Texts TEXTS = Texts.of(BreakColumn.class);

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

  /** What the plain numbers of a column count. */
  public enum Numbers {
    NONE,
    MINUTES,
    HOURS,
    CLOCK,
    DAY_FRACTION
  }

  /**
   * Each row's break; 0 for an empty cell, and {@link Millis#NONE} for one that is no break.
   *
   * @throws SettingsRefusal if nothing tells what the numbers count
   */
  static long[] read(Table table, ColumnRef ref, Breaks.Unit unit) {
    CodedColumn column = cellsOf(table, ref, unit);
    Numbers numbers = numbersIn(column, table.name(ref.indexIn(table)), unit);
    long[] ofCode = column.values().stream().mapToLong(cell -> lengthOf(cell, numbers)).toArray();
    return Arrays.stream(column.codes()).mapToLong(code -> ofCode[code]).toArray();
  }

  /** How a column that has been read was taken. */
  public static Numbers numbersIn(Table table, ColumnRef ref, Breaks.Unit unit) {
    return numbersIn(cellsOf(table, ref, unit), table.name(ref.indexIn(table)), unit);
  }

  /** The units that the user may choose for a column without being asked again. */
  public static List<Breaks.Unit> possibleUnits(Table table, ColumnRef ref) {
    boolean whole =
        table.column(ref).coded().values().stream().allMatch(cell -> plainNumber(cell) % 1 == 0);
    return whole
        ? List.of(Breaks.Unit.MINUTES, Breaks.Unit.HOURS)
        : List.of(Breaks.Unit.HOURS, Breaks.Unit.CLOCK);
  }

  /**
   * One unit is chosen for all tables, so it gives way where a column's numbers cannot be in it.
   */
  private static Numbers numbersIn(CodedColumn column, String header, Breaks.Unit unit) {
    List<Cell> plain = column.values().stream().filter(cell -> plainNumber(cell) > 0).toList();
    if (plain.isEmpty()) {
      return Numbers.NONE;
    }
    if (all(plain, DAY_FRACTION) && unit != Breaks.Unit.HOURS) {
      return Numbers.DAY_FRACTION;
    }
    boolean large = plain.stream().allMatch(cell -> plainNumber(cell) > TELLS_UNIT);
    boolean small = plain.stream().allMatch(cell -> plainNumber(cell) <= TELLS_UNIT);
    Phrase words = Phrase.of(header);
    if (large || (words.says(Term.MINUTES) && !words.says(Term.HOURS))) {
      return Numbers.MINUTES;
    }
    boolean whole = plain.stream().allMatch(cell -> plainNumber(cell) % 1 == 0);
    if (unit == Breaks.Unit.MINUTES && (whole || !small)) {
      return Numbers.MINUTES;
    }
    if (unit == Breaks.Unit.HOURS || unit == Breaks.Unit.CLOCK) {
      return unit == Breaks.Unit.HOURS ? Numbers.HOURS : Numbers.CLOCK;
    }
    if (plain.stream().map(Cell::text).anyMatch(DOTTED_CLOCK.asMatchPredicate())
        || (all(plain, TRIMMED_CLOCK) && !whole)) {
      throw ask("break.dotted", header, Breaks.Unit.CLOCK, Breaks.Unit.HOURS);
    }
    if (!small && !words.says(Term.HOURS)) {
      throw ask("break.unit", header, Breaks.Unit.MINUTES, Breaks.Unit.HOURS);
    }
    return Numbers.HOURS;
  }

  private static CodedColumn cellsOf(Table table, ColumnRef ref, Breaks.Unit unit) {
    CodedColumn column = table.column(ref).coded();
    return unit == Breaks.Unit.AUTOMATIC ? withPaddedTimes(column) : column;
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

  private static long lengthOf(Cell cell, Numbers numbers) {
    Quantity length = Quantity.of(cell).orElse(null);
    if (length == null || length.value() < 0 || length.unit() == Quantity.Unit.DAYS) {
      return Millis.NONE;
    }
    double number = length.value();
    if (length.unit() == Quantity.Unit.TIME) {
      return (long) number;
    }
    double minutes =
        switch (numbers) {
          case NONE, MINUTES -> number;
          case HOURS -> number * 60;
          case CLOCK -> Math.floor(number) * 60 + Math.rint(number % 1 * 100);
          case DAY_FRACTION -> Math.rint(number * 24 * 60);
        };
    return Math.round(minutes * 60) * Millis.SECOND;
  }

  /** Zero for any cell but a number without a unit. */
  private static double plainNumber(Cell cell) {
    return Quantity.of(cell)
        .filter(length -> length.unit() == Quantity.Unit.UNSTATED)
        .map(Quantity::value)
        .orElse(0.0);
  }

  private static boolean all(List<Cell> cells, Pattern spelling) {
    return cells.stream().map(Cell::text).allMatch(spelling.asMatchPredicate());
  }

  private static SettingsRefusal ask(String key, String header, Breaks.Unit... units) {
    return new SettingIssue(
            AttendanceField.BREAK_UNIT,
            TEXTS.get(key, header),
            Stream.of(units)
                .map(unit -> Answer.choosing(Breaks.class, Breaks::unit, unit))
                .toList())
        .asRefusal();
  }
}
