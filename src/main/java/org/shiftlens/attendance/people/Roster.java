package org.shiftlens.attendance.people;

import java.util.Objects;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.RosterField;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.Names;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.text.Word;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** The roster, read: each person's shifts and days off. */
final class Roster {
  private static final int LONGEST_DAYS = 366;
  private static final int LONGEST_SHIFT_HOURS = 72;

  private final RowSpans shifts;
  private final RosterColumns columns;
  private final RowGroups byPerson;
  private final Zone zone;

  /** Refuses at the first bad row, since its shift would pass for a day off. */
  Roster(
      Table table,
      RosterColumns columns,
      People people,
      Zone zone,
      SameTime sameTime,
      Progress progress) {
    BadRows.refuseAnyIn(table, Slot.ROSTER);
    this.columns = columns;
    this.zone = zone;
    SpanColumns span = new SpanColumns(columns.from(), columns.to(), columns.date(), null, null);
    shifts =
        new RowSpans.Read(table, span, zone, LONGEST_DAYS, RosterField.ROSTER_FROM)
            .compute(progress);
    int end = Objects.requireNonNull(columns.to()).indexIn(table);
    for (int row = 0, bad = 0; row < shifts.count(); row++) {
      if (!shifts.isGood(row)) {
        Problem problem = shifts.badRecords().get(bad++);
        if (!isDayOff(row, end)) {
          throw new SettingIssue(Slot.ROSTER, problem.describe()).asRefusal();
        }
      } else if (shifts.to()[row] - shifts.from()[row] > LONGEST_SHIFT_HOURS * Millis.HOUR) {
        throw BadRows.refusal(
            RosterField.ROSTER_TO,
            table,
            row,
            end,
            Texts.of(Roster.class).get("roster.tooLong", LONGEST_SHIFT_HOURS));
      }
    }
    if (sameTime != SameTime.IGNORE) {
      extendToFullDays();
    }
    byPerson =
        RowGroups.sorted(people.ofRows(Slot.ROSTER), people.count(), shifts.from(), Progress.NONE);
  }

  Table table() {
    return shifts.table();
  }

  /**
   * Adds the shifts that start on the day, numbering their rows from {@code firstRow}.
   *
   * @return whether the roster settles that day, so that the weekly schedule has no say
   */
  boolean addDay(int person, int day, int firstRow, PlannedTime plan) {
    if (byPerson.size(person) == 0) {
      return false;
    }
    int first = firstFrom(person, zone.startOf(day));
    int end = firstFrom(person, zone.startOf(day + 1));
    for (int at = first; at < end; at++) {
      int row = byPerson.row(at);
      if (shifts.to()[row] > shifts.from()[row]) {
        plan.add(shifts.from()[row], shifts.to()[row], day, firstRow + row);
      }
    }
    return end > first || columns.scope() == RosterColumns.Scope.ALL_DAYS;
  }

  /** 08:00 to 08:00 lasts a day, but 00:00 to 00:00 is how rosters write a day off. */
  private void extendToFullDays() {
    for (int row = 0; row < shifts.count(); row++) {
      if (shifts.isGood(row) && shifts.to()[row] == shifts.from()[row]) {
        long wall = zone.toWall(shifts.from()[row]);
        shifts.to()[row] =
            Millis.timeOfDay(wall) == 0 ? shifts.to()[row] : zone.toInstant(wall + Millis.DAY);
      }
    }
  }

  private int firstFrom(int person, long instant) {
    return Bisection.first(
        byPerson.start(person),
        byPerson.end(person),
        at -> shifts.from()[byPerson.row(at)] >= instant);
  }

  private boolean isDayOff(int row, int end) {
    Column start = table().column(Objects.requireNonNull(columns.from()));
    return shifts.from()[row] != Millis.NONE
        && saysOff(table().cell(row, end))
        && (Stamps.kind(start.key(row)) == Stamps.Kind.DATE || saysOff(start.cell(row)));
  }

  private static boolean saysOff(Cell cell) {
    String text = Names.fold(cell.text());
    return text.isEmpty() || Word.DAY_OFF.matches(text);
  }
}
