package org.shiftlens.attendance.people;

import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;

/** The staff table, read: on which days each row holds. */
final class Staff {

  private final Validity.Days valid;

  private final RowGroups byPerson;

  /** Refuses at the first bad row, since it would change somebody's whole plan. */
  Staff(Table table, StaffColumns columns, People people) {
    BadRows.refuseAnyIn(table, Slot.STAFF);
    valid = columns.validity().read(table, StaffField.STAFF_FROM, StaffField.STAFF_TO);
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
      if (valid.holds(row, day) && (found < 0 || valid.first()[row] >= valid.first()[found])) {
        found = row;
      }
    }
    return found;
  }
}
