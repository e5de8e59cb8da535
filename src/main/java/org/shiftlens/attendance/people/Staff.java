package org.shiftlens.attendance.people;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.StaffColumns;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.RowGroups;
import org.shiftlens.table.StampColumn;
import org.shiftlens.table.Table;
import org.shiftlens.table.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Placeholders;
import org.shiftlens.time.StampParts;

/** The staff table, read: on which days each row holds. */
final class Staff {
  private static final Texts TEXTS = Texts.of(Staff.class);

  private final int[] firstDays;
  private final int[] lastDays;
  private final RowGroups byPerson;

  /** Refuses at the first bad row, since it would change somebody's whole plan. */
  Staff(Table table, StaffColumns columns, People people) {
    BadRows.refuseAnyIn(table, Slot.STAFF);
    firstDays = days(table, columns.validFrom(), AttendanceField.STAFF_FROM, Integer.MIN_VALUE);
    lastDays = days(table, columns.validTo(), AttendanceField.STAFF_TO, Integer.MAX_VALUE);
    for (int row = 0; row < table.rowCount(); row++) {
      if (lastDays[row] < firstDays[row]) {
        throw BadRows.refusal(
            AttendanceField.STAFF_TO,
            table,
            row,
            Objects.requireNonNull(columns.validTo()).indexIn(table),
            TEXTS.get("staff.backwards"));
      }
    }
    byPerson = RowGroups.of(table.rowCount(), people.ofRows(Slot.STAFF), people.count());
  }

  boolean names(int person) {
    return byPerson.size(person) > 0;
  }

  /** Of the person's rows that hold on the day, the one that began last; or -1. */
  int rowOn(int person, int day) {
    int found = -1;
    for (int at = byPerson.start(person); at < byPerson.end(person); at++) {
      int row = byPerson.row(at);
      if (firstDays[row] <= day
          && day <= lastDays[row]
          && (found < 0 || firstDays[row] >= firstDays[found])) {
        found = row;
      }
    }
    return found;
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
      } else if (!column.cell(row).isEmpty()) {
        throw BadRows.refusal(field, table, row, ref.indexIn(table), TEXTS.get("notADate"));
      }
    }
    return days;
  }
}
