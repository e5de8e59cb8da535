package org.shiftlens.schedule;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Quantity;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/**
 * Reads the hours that are due in a day or a week: 7:42, 7,7, 7 h 42 min or a workbook's duration.
 */
public final class DueHours {
  /** Stands for a cell that is no length of time. */
  public static final long UNREADABLE = -1;

  /** As decimals these are odd hours, and as minutes the usual ones. */
  private static final Pattern DOTTED_CLOCK =
      Pattern.compile("(\\d{1,2})[.,](12|15|24|30|36|42|45|48|54)");

  /** What is left of a duration in a spreadsheet cell that lost its format. */
  private static final Pattern DAY_FRACTION = Pattern.compile("0[.,]\\d{3,}|[12][.,]\\d{4,}");

  /** The day before the first of a workbook's calendar, from which its durations count. */
  private static final long WORKBOOK_ZERO = LocalDate.of(1899, 12, 31).toEpochDay();

  private DueHours() {}

  /**
   * {@link Millis#NONE} for an empty cell or a dash. Plain numbers are hours, unless the header
   * says minutes.
   */
  public static long of(Cell cell, Phrase header) {
    if (cell instanceof Cell.Moment moment
        && Stamps.kind(moment.stamp()) == Stamps.Kind.DATE_TIME) {
      long days = StampParts.day(moment.stamp()) - WORKBOOK_ZERO;
      if (days > 0 && days <= 7) {
        return days * Millis.DAY + StampParts.clock(moment.stamp());
      }
    }
    Quantity length = Quantity.of(cell).orElse(null);
    if (length == null || length.value() < 0 || length.unit() == Quantity.Unit.DAYS) {
      return UNREADABLE;
    }
    if (length.unit() == Quantity.Unit.TIME) {
      return (long) length.value();
    }
    if (cell.text().chars().noneMatch(Character::isDigit)) {
      return Millis.NONE;
    }
    long unit =
        header.says(Term.MINUTES) && !header.says(Term.HOURS)
            ? Millis.MINUTE
            : DAY_FRACTION.matcher(cell.text()).matches() ? Millis.DAY : Millis.HOUR;
    return Math.round(length.value() * unit / Millis.SECOND) * Millis.SECOND;
  }

  /**
   * Each row's hours; without a column, none.
   *
   * @throws SettingsRefusal at the first cell that is unreadable, or may mean two things
   */
  public static long[] read(Table table, @Nullable ColumnRef ref, Setting field) {
    long[] hours = new long[table.rowCount()];
    Arrays.fill(hours, Millis.NONE);
    if (ref == null) {
      return hours;
    }
    int index = ref.indexIn(table);
    Phrase header = table.header(index);
    CodedColumn column = table.column(index).coded();
    long[] ofCode = column.values().stream().mapToLong(cell -> of(cell, header)).toArray();
    boolean decimal =
        column.values().stream().anyMatch(cell -> cell.text().matches("\\d+[.,][6-9]\\d*"));
    Texts texts = Texts.of(DueHours.class);
    for (int row = 0; row < hours.length; row++) {
      hours[row] = ofCode[column.codes()[row]];
      Matcher dotted = DOTTED_CLOCK.matcher(column.cell(row).text());
      if (hours[row] == UNREADABLE) {
        throw BadRows.refusal(field, table, row, index, texts.get("notHours"));
      }
      if (!decimal && dotted.matches()) {
        throw BadRows.refusal(
            field,
            table,
            row,
            index,
            texts.get(
                "dottedHours",
                dotted.group(1) + ":" + dotted.group(2),
                DisplayText.hoursAndMinutes(hours[row])));
      }
    }
    return hours;
  }

  /** Whether a number, such as 7.30, is as likely hours and minutes as a decimal. */
  public static boolean isDoubtful(String text) {
    return DOTTED_CLOCK.matcher(text).matches();
  }
}
