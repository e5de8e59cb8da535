package org.shiftlens.attendance.people;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.attendance.settings.StaffField;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;

/** The staff table, read: on which days each row holds. */
final class Staff {

  private final Validity.Days valid;

  private final RowGroups byPerson;
  private final List<Contract> contracts;

  /** Refuses at the first bad row, since it would change somebody's whole plan. */
  Staff(Table table, StaffColumns columns, People people) {
    BadRows.refuseAnyIn(table, Slot.STAFF);
    valid = columns.validity().read(table, StaffField.STAFF_FROM, StaffField.STAFF_TO);
    byPerson = RowGroups.of(table.rowCount(), people.ofRows(Slot.STAFF), people.count());
    contracts = Contract.read(table, columns.contract());
    ColumnRef hours = columns.contract().weeklyHours();
    for (int person = 0; hours != null && person < people.count(); person++) {
      Map<Integer, Integer> rowOfStart = new HashMap<>();
      for (int row : byPerson.rowsOf(person)) {
        Integer twin = rowOfStart.put(valid.first()[row], row);
        if (twin != null
            && valid.last()[twin] == valid.last()[row]
            && !contracts.get(twin).equals(contracts.get(row))) {
          throw BadRows.refusal(
              StaffField.WEEKLY_HOURS,
              table,
              row,
              hours.indexIn(table),
              Texts.of(Staff.class).get("contract.twice", people.name(person)));
        }
      }
    }
  }

  /** That of the row which holds on the day. */
  Contract contractOn(int person, int day) {
    int row = rowOn(person, day);
    return row < 0 ? Contract.NONE : contracts.get(row);
  }

  /** The days of a period from which on one of the person's rows with weekly hours holds. */
  IntStream startsOfHours(int person, DateRange period) {
    return IntStream.of(byPerson.rowsOf(person))
        .filter(
            row ->
                contracts.get(row).hasHours()
                    && valid.first()[row] <= period.lastDay()
                    && valid.last()[row] >= period.firstDay())
        .map(row -> Math.max(period.firstDay(), valid.first()[row]));
  }

  int[] rowsOf(int person) {
    return byPerson.rowsOf(person);
  }

  Validity.Days validity() {
    return valid;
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

  boolean givesHours(int row) {
    return contracts.get(row).hasHours();
  }
}
