package org.shiftlens.timeliness;

import java.util.List;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Content;
import org.shiftlens.table.Names;
import org.shiftlens.table.Problem;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/**
 * A column of starts or ends.
 *
 * @param cells the column with its dates or times as such, on the zone's clock
 * @param values instants, or for times of day the time since midnight; see {@link #has}
 * @param bareDates whether no cell has a time of day
 * @param readable how many cells have a value
 */
record TimeField(
    Table table,
    int column,
    StampColumn cells,
    long[] values,
    boolean timesOfDay,
    boolean bareDates,
    int readable,
    int unreadable) {
  private static final Texts TEXTS = Texts.of(TimeField.class);
  private static final long UNREADABLE = Millis.NONE + 1;

  /** The step that reads it. A cell of another kind than most is unreadable. */
  record Read(Table table, int column, Zone zone) implements Memo.Step<TimeField> {
    @Override
    public Object subject() {
      return column;
    }

    @Override
    public TimeField compute(Progress progress) {
      StampColumn asTimes = TimeRole.TIME_OF_DAY.read(table.column(column));
      boolean timesOfDay = holdsTimesOfDay(asTimes);
      StampColumn cells =
          (timesOfDay ? asTimes : TimeRole.DATE.read(table.column(column))).inZone(zone);
      long[] stamps = cells.stamps();
      long[] ofOther =
          cells.others().stream()
              .mapToLong(cell -> Names.trim(cell.text()).isEmpty() ? Millis.NONE : UNREADABLE)
              .toArray();
      long[] values = new long[stamps.length];
      Chunks.ofRows(values.length)
          .run(
              progress,
              (chunk, first, end) -> {
                for (int row = first; row < end; row++) {
                  long stamp = stamps[row];
                  values[row] =
                      Stamps.isCode(stamp)
                          ? ofOther[Stamps.codeOf(stamp)]
                          : valueOf(stamp, timesOfDay);
                }
              });
      int readable = 0;
      int unreadable = 0;
      boolean bareDates = !timesOfDay;
      for (int row = 0; row < values.length; row++) {
        readable += values[row] > UNREADABLE ? 1 : 0;
        unreadable += values[row] == UNREADABLE ? 1 : 0;
        bareDates &= values[row] <= UNREADABLE || Stamps.kind(stamps[row]) == Stamps.Kind.DATE;
      }
      return new TimeField(
          table, column, cells, values, timesOfDay, bareDates, readable, unreadable);
    }

    private long valueOf(long stamp, boolean timesOfDay) {
      if (isTimeOfDay(stamp) != timesOfDay) {
        return UNREADABLE;
      }
      if (!timesOfDay) {
        return Placeholders.isAny(stamp) ? UNREADABLE : zone.instantOfStamp(stamp);
      }
      long clock = StampParts.clock(stamp);
      return clock < 0 ? UNREADABLE : clock;
    }
  }

  /** The table's columns of times of day, or else those with dates. */
  static List<ColumnRef> columnsOf(Table table, boolean timesOfDay) {
    return table.names().stream()
        .map(ColumnRef::new)
        .filter(ref -> Content.of(table.column(ref)) == Content.MOMENT)
        .filter(ref -> holdsTimesOfDay(TimeRole.DATE.read(table.column(ref))) == timesOfDay)
        .toList();
  }

  private static boolean holdsTimesOfDay(StampColumn cells) {
    int lead = 0;
    for (long stamp : cells.stamps()) {
      if (!Stamps.isCode(stamp)) {
        lead += isTimeOfDay(stamp) ? 1 : -1;
      }
    }
    return lead > 0;
  }

  private static boolean isTimeOfDay(long stamp) {
    Stamps.Kind kind = Stamps.kind(stamp);
    return kind == Stamps.Kind.TIME
        || (kind == Stamps.Kind.DATE_TIME && Placeholders.isDayZero(stamp));
  }

  String name() {
    return table.name(column);
  }

  /** Whether the cell is neither empty nor unreadable. */
  boolean has(int row) {
    return values[row] > UNREADABLE;
  }

  boolean isUnreadable(int row) {
    return values[row] == UNREADABLE;
  }

  Problem problemAt(int row) {
    String notADate = Placeholders.isAny(cells.stamps()[row]) ? "placeholder" : "notADate";
    return Problem.badRecord(table, row, column, TEXTS.get(timesOfDay ? "notATime" : notADate));
  }
}
