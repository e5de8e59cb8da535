package org.shiftlens.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Names;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.TimeText;

/**
 * The targets and core times of the schedule's rows. It has no entries if no column gives any.
 *
 * @param target {@link Millis#NONE} for a row of fixed hours
 * @param coreFrom milliseconds after the start of the row's frame; equal to {@code coreTo} for none
 */
public record FlexRows(long[] target, long[] coreFrom, long[] coreTo) {
  static final FlexRows NONE = new FlexRows(new long[0], new long[0], new long[0]);

  /** A frame with no more time to spare holds just a break, so all of it is core time. */
  private static final long ROOM_FOR_BREAK = Millis.HOUR;

  private static final Texts TEXTS = Texts.of(FlexRows.class);

  /** Apart, so that its words are read only for a schedule that has core times. */
  private static final class Ranges {
    static final Pattern RANGE =
        Pattern.compile("(\\d.*?) ?(?:[-–]|" + Word.TO.pattern() + ") ?(\\d.*)");
  }

  /** Takes each row's From and To, and the days on which it holds. */
  static FlexRows read(Table table, FlexColumns columns, long[] from, long[] to, int[] days) {
    if (columns.isEmpty()) {
      return NONE;
    }
    FlexRows rows = fixed(from.length);
    long[] targets = DueHours.read(table, columns.target(), ScheduleField.TARGET);
    long[][] core = coreTimes(table, columns);
    for (int row = 0; row < from.length; row++) {
      if (days[row] != 0 || from[row] != to[row]) {
        rows.put(row, from[row], to[row], targets[row], core[0][row], core[1][row]);
        rows.check(table, columns, row, from[row], to[row], core[0][row], core[1][row]);
      }
    }
    return rows;
  }

  public boolean isFlexible(int row) {
    return row < target.length && target[row] != Millis.NONE;
  }

  /** Whether a cell gives both ends of a core time. */
  public static boolean isRange(String text) {
    return Ranges.RANGE.matcher(Names.fold(text)).matches();
  }

  public boolean any() {
    return LongStream.of(target).anyMatch(hours -> hours != Millis.NONE);
  }

  /** By the clock; equal times are a day apart. */
  public static long lengthOf(long from, long to) {
    return to > from ? to - from : to - from + Millis.DAY;
  }

  /** Rows with no target and no core time yet. */
  public static FlexRows fixed(int count) {
    long[] none = new long[count];
    Arrays.fill(none, Millis.NONE);
    return new FlexRows(none, new long[count], new long[count]);
  }

  /**
   * Gives a row its target and the core time between two times of day, either of which may be
   * {@link Millis#NONE}.
   */
  public void put(int row, long from, long to, long hours, long start, long end) {
    long frame = lengthOf(from, to);
    target[row] = hours;
    if (start == Millis.NONE || end == Millis.NONE || (start == 0 && end == 0)) {
      coreTo[row] = hours > 0 && frame - hours <= ROOM_FOR_BREAK ? frame : 0;
    } else {
      coreFrom[row] = Math.floorMod(start - from, Millis.DAY);
      coreTo[row] = coreFrom[row] + lengthOf(start, end);
    }
  }

  private void check(
      Table table, FlexColumns columns, int row, long from, long to, long start, long end) {
    long frame = lengthOf(from, to);
    if (target[row] > frame) {
      throw refusal(
          ScheduleField.TARGET,
          table,
          row,
          columns.target(),
          TEXTS.get("targetTooLong", DisplayText.hoursAndMinutes(frame)));
    }
    if (start == end && (start == Millis.NONE || start == 0)) {

      return;
    }
    boolean lacksStart = start == Millis.NONE;
    if (lacksStart || end == Millis.NONE) {
      throw refusal(
          lacksStart ? ScheduleField.CORE_FROM : ScheduleField.CORE_TO,
          table,
          row,
          lacksStart ? columns.coreTo() : columns.coreFrom(),
          TEXTS.get("coreAtOneEnd"));
    }
    if (target[row] == Millis.NONE) {
      throw refusal(
          ScheduleField.TARGET, table, row, columns.coreFrom(), TEXTS.get("coreWithoutTarget"));
    }
    if (coreTo[row] > frame) {
      boolean atStart = coreFrom[row] >= frame || columns.coreTo() == null;
      throw refusal(
          atStart ? ScheduleField.CORE_FROM : ScheduleField.CORE_TO,
          table,
          row,
          atStart ? columns.coreFrom() : columns.coreTo(),
          TEXTS.get("coreOutside", DisplayText.time(from), DisplayText.time(to)));
    }
  }

  /** Each row's start, and then each row's end, as times of day or {@link Millis#NONE}. */
  public static long[][] coreTimes(Table table, FlexColumns columns) {
    List<Cell> starts = cellsOf(table, columns.coreFrom());
    List<Cell> ends = cellsOf(table, columns.coreTo());
    for (int row = 0; columns.coreTo() == null && row < starts.size(); row++) {
      Matcher range = Ranges.RANGE.matcher(Names.fold(starts.get(row).text()));
      if (range.matches()) {
        starts.set(row, asTime(range.group(1)));
        ends.set(row, asTime(range.group(2)));
      }
    }
    return new long[][] {
      times(table, starts, columns.coreFrom(), ScheduleField.CORE_FROM),
      times(
          table,
          ends,
          columns.coreTo() == null ? columns.coreFrom() : columns.coreTo(),
          ScheduleField.CORE_TO)
    };
  }

  private static Cell asTime(String text) {
    long stamp = new TimeText(DateOrder.DMY).parse(text);
    return Stamps.isCode(stamp) || Stamps.kind(stamp) != Stamps.Kind.TIME
        ? Cell.ofText(text)
        : Cell.ofStamp(stamp);
  }

  private static List<Cell> cellsOf(Table table, @Nullable ColumnRef ref) {
    Column column = ref == null ? null : table.column(ref);
    return IntStream.range(0, table.rowCount())
        .mapToObj(row -> column == null ? Cell.empty() : column.cell(row))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static long[] times(
      Table table, List<Cell> cells, @Nullable ColumnRef ref, Setting field) {
    long[] stamps = TimeRole.TIME_OF_DAY.read(CodedColumn.of(cells)).stamps();
    long[] times = new long[stamps.length];
    for (int row = 0; row < times.length; row++) {
      boolean isTime = !Stamps.isCode(stamps[row]);
      times[row] = isTime ? StampParts.clock(stamps[row]) : Millis.NONE;
      if (isTime
          ? times[row] < 0 || times[row] > Millis.DAY
          : DueHours.of(cells.get(row), Phrase.of("")) != Millis.NONE) {
        throw refusal(field, table, row, ref, TEXTS.get("notATime"));
      }
    }
    return times;
  }

  private static SettingsRefusal refusal(
      Setting field, Table table, int row, @Nullable ColumnRef column, String reason) {
    return BadRows.refusal(
        field, table, row, Objects.requireNonNull(column).indexIn(table), reason);
  }
}
