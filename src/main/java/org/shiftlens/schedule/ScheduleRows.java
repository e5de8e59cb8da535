package org.shiftlens.schedule;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Flags;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;

/**
 * The interval table, read.
 *
 * @param table with its times as times, and its identifiers on every row
 * @param from milliseconds after midnight
 * @param days for each row, a bit for Monday (0) to Sunday (6) and for {@link DayNames#HOLIDAY}
 * @param knowsHolidays whether the table says anything about holidays
 * @param weeks for each row, a bit for each week of a rotation; none for every week
 */
public record ScheduleRows(
    Table table,
    long[] from,
    long[] to,
    int[] days,
    boolean knowsHolidays,
    long[] weeks,
    Validity.Days valid,
    FlexRows flex) {
  private static final Texts TEXTS = Texts.of(ScheduleRows.class);

  /** Stands for an interval table that is not there. */
  public static final ScheduleRows NONE =
      new ScheduleRows(
          new Table.Builder("").build(),
          new long[0],
          new long[0],
          new int[0],
          false,
          new long[0],
          new Validity.Days(new int[0], new int[0]),
          FlexRows.NONE);

  /**
   * Reads a table whose columns have passed their check.
   *
   * @throws SettingsRefusal at the first bad row, since it would change everybody's result
   */
  public static ScheduleRows read(Table source, ScheduleColumns columns, Slot slot) {
    BadRows.refuseAnyIn(source, slot);
    int fromIndex = Objects.requireNonNull(columns.from()).indexIn(source);
    int toIndex = Objects.requireNonNull(columns.to()).indexIn(source);
    StampColumn starts = TimeRole.TIME_OF_DAY.read(source.column(fromIndex));
    StampColumn ends = TimeRole.TIME_OF_DAY.read(source.column(toIndex));
    ColumnRef dayName = columns.dayName();

    int count = source.rowCount();
    long[] from = new long[count];
    long[] to = new long[count];
    int[] days =
        dayName == null
            ? flags(source, columns.weekdays())
            : namedDays(source, dayName.indexIn(source));
    boolean knowsHolidays =
        columns.weekdays().size() > DayNames.HOLIDAY
            || Arrays.stream(days).anyMatch(flags -> flags >> DayNames.HOLIDAY != 0);
    for (int row = 0; row < count; row++) {
      boolean mayBeDayOff = dayName != null || days[row] == 0;
      if (mayBeDayOff
          && source.cell(row, fromIndex).isEmpty()
          && source.cell(row, toIndex).isEmpty()) {
        ColumnRef target = columns.flex().target();
        int at = target == null ? -1 : target.indexIn(source);
        if (days[row] != 0 && at >= 0 && DueHours.of(source.cell(row, at), source.header(at)) > 0) {
          throw BadRows.refusal(
              ScheduleField.FROM, source, row, at, TEXTS.get("targetWithoutFrame"));
        }
        days[row] = 0;
        continue;
      }
      from[row] = timeOfDay(source, row, fromIndex, starts, ScheduleField.FROM);
      to[row] = timeOfDay(source, row, toIndex, ends, ScheduleField.TO);
    }

    Table table = source.withColumn(fromIndex, starts).withColumn(toIndex, ends);
    for (ColumnRef identifier : dayName == null ? List.<ColumnRef>of() : columns.identifiers()) {
      table = table.withColumn(identifier.indexIn(table), filledDown(table.column(identifier)));
    }
    return new ScheduleRows(
        table,
        from,
        to,
        days,
        knowsHolidays,
        columns.rotation().read(source),
        columns.validity().read(source, ScheduleField.VALID_FROM, ScheduleField.VALID_TO),
        FlexRows.read(source, columns.flex(), from, to, days));
  }

  public boolean isAbsent() {
    return table.columnCount() == 0;
  }

  public int count() {
    return days.length;
  }

  boolean isValid(int row, int week, int kindOfDay) {
    return (days[row] & (1 << kindOfDay)) != 0
        && (weeks[row] == 0 || (weeks[row] & (1L << week)) != 0);
  }

  private static long timeOfDay(
      Table table, int row, int index, StampColumn column, Setting field) {
    long stamp = column.stamps()[row];
    long clock = StampParts.clock(stamp);
    if (Stamps.isCode(stamp) || clock < 0 || clock > Millis.DAY) {
      throw BadRows.refusal(field, table, row, index, TEXTS.get("notATime"));
    }
    return clock;
  }

  private static int[] flags(Table table, List<ColumnRef> weekdays) {
    int[] days = new int[table.rowCount()];
    for (int kind = 0; kind < weekdays.size(); kind++) {
      int index = weekdays.get(kind).indexIn(table);
      CodedColumn column = table.column(index).coded();
      List<Optional<Boolean>> flagOfCode = column.values().stream().map(Flags::read).toList();
      for (int row = 0; row < days.length; row++) {
        Optional<Boolean> flag = flagOfCode.get(column.codes()[row]);
        if (flag.isEmpty()) {
          throw BadRows.refusal(ScheduleField.WEEKDAYS, table, row, index, TEXTS.get("notAFlag"));
        }
        days[row] |= flag.get() ? 1 << kind : 0;
      }
    }
    return days;
  }

  /** A row that names no day continues the row above, as the afternoon of a split day does. */
  private static int[] namedDays(Table table, int index) {
    CodedColumn column = filledDown(table.column(index));
    List<String> texts = column.values().stream().map(Cell::text).toList();
    int[] flagsOfCode = texts.stream().mapToInt(DayNames.among(texts)::flags).toArray();
    int[] days = new int[table.rowCount()];
    for (int row = 0; row < days.length; row++) {
      days[row] = flagsOfCode[column.codes()[row]];
      if (days[row] == 0) {
        throw BadRows.refusal(ScheduleField.DAY_NAME, table, row, index, TEXTS.get("notADay"));
      }
    }
    return days;
  }

  private static CodedColumn filledDown(Column column) {
    CodedColumn coded = column.coded();
    int[] codes = coded.codes().clone();
    for (int row = 1; row < codes.length; row++) {
      codes[row] = coded.cell(row).isEmpty() ? codes[row - 1] : codes[row];
    }
    return new CodedColumn(codes, coded.values());
  }
}
