package org.shiftlens.schedule;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.Flags;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;

/**
 * The columns that say on which days a row holds. An empty cell sets no limit.
 *
 * @param to the last day, included
 */
public record Validity(@Nullable ColumnRef from, @Nullable ColumnRef to) {
  public static final Validity NONE = new Validity(null, null);

  private static final Texts TEXTS = Texts.of(Validity.class);

  /** The first and the last day of each row. */
  public record Days(int[] first, int[] last) {
    public boolean holds(int row, int day) {
      return first[row] <= day && day <= last[row];
    }

    /**
     * Which of one schedule's rows count on a day. Where rows say only from when they hold, a later
     * one replaces those with any of its weekdays.
     */
    public IntPredicate inForce(int day, int[] rows, int[] weekdays, Validity columns) {
      if (columns.from() == null || columns.to() != null) {
        return row -> holds(row, day);
      }
      return row ->
          holds(row, day)
              && IntStream.of(rows)
                  .noneMatch(
                      later ->
                          holds(later, day)
                              && first[later] > first[row]
                              && (weekdays[later] & weekdays[row]) != 0);
    }
  }

  /** Refuses at the first bad row, since it would change a whole plan. */
  public Days read(Table table, Setting fromField, Setting toField) {
    Days days =
        new Days(
            days(table, from, fromField, Integer.MIN_VALUE),
            days(table, to, toField, Integer.MAX_VALUE));
    for (int row = 0; to != null && row < table.rowCount(); row++) {
      if (days.last()[row] < days.first()[row]) {
        throw BadRows.refusal(
            toField, table, row, to.indexIn(table), TEXTS.get("validityBackwards"));
      }
    }
    return days;
  }

  private static int[] days(Table table, @Nullable ColumnRef ref, Setting field, int ifEmpty) {
    int[] days = new int[table.rowCount()];
    Arrays.fill(days, ifEmpty);
    if (ref == null) {
      return days;
    }
    StampColumn column = TimeRole.DATE.read(table.column(ref));
    for (int row = 0; row < days.length; row++) {
      long stamp = column.stamps()[row];
      if (StampParts.statesDay(stamp)) {
        days[row] = Placeholders.isDayZero(stamp) ? ifEmpty : StampParts.day(stamp);
      } else if (!column.cell(row).isEmpty()
          && !Flags.read(column.cell(row)).equals(Optional.of(false))) {
        throw BadRows.refusal(field, table, row, ref.indexIn(table), TEXTS.get("notADate"));
      }
    }
    return days;
  }
}
