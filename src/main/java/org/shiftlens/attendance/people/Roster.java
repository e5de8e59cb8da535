package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.RosterField;
import org.shiftlens.records.Entries;
import org.shiftlens.records.RowSpans;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.TimelessRows;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.Names;
import org.shiftlens.table.Place;
import org.shiftlens.table.Table;
import org.shiftlens.table.rows.RowGroups;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Bisection;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Progress;

/** The roster, read: each person's shifts, days off and leave. */
final class Roster {
  private static final int LONGEST_DAYS = 366;
  private static final int LONGEST_SHIFT_HOURS = 72;

  private final RowSpans shifts;
  private final RosterColumns columns;
  private final RowGroups byPerson;
  private final Zone zone;
  private final long[] breaks;
  private final List<Entries.Absence> leave = new ArrayList<>();

  /** The rows that are leave without times, and have no plan of their own yet. */
  private final BitSet onLeave = new BitSet();

  /** Refuses at the first bad row, since its shift would pass for a day off. */
  Roster(Plans.Read read, Progress progress) {
    Table table = read.inputs().get(Slot.ROSTER);
    People people = read.people();
    BadRows.refuseAnyIn(table, Slot.ROSTER);
    columns = read.roster();
    zone = read.sheet().zone();
    Meanings meanings = read.sheet().recordColumns().details().meanings();
    SpanColumns span = new SpanColumns(columns.from(), columns.to(), columns.date(), null, null);
    shifts = RowSpans.ofPlan(table, span, zone, LONGEST_DAYS, RosterField.ROSTER_FROM, progress);
    breaks =
        BreakColumn.readAll(table, columns.unpaidBreak(), read.unit(), RosterField.ROSTER_BREAK);
    Map<String, TimeKind> kindOfType = new HashMap<>();
    int end = Objects.requireNonNull(columns.to()).indexIn(table);
    IntToDoubleFunction shares = Entries.Absence.sharesIn(table);
    for (int row = 0; row < shifts.count(); row++) {
      String type = typeOf(row);
      TimeKind kind = kindOfType.computeIfAbsent(type, meanings::ofRecord);
      if (kind != TimeKind.WORK && kind != TimeKind.BREAK && shifts.from()[row] != Millis.NONE) {
        long midnight = zone.startOf(zone.dayOf(shifts.from()[row]));
        boolean timed = shifts.isGood(row) && shifts.to()[row] > shifts.from()[row];
        leave.add(
            new Entries.Absence(
                row,
                type,
                kind,
                false,
                timed ? shifts.from()[row] : midnight,
                timed ? shifts.to()[row] : midnight,
                !timed,
                shares.applyAsDouble(row)));
        onLeave.set(row, !timed);
      } else if (!shifts.isGood(row)) {
        if (!isDayOff(row, end)) {
          Place place = table.origins().of(row);
          throw new SettingIssue(
                  Slot.ROSTER,
                  shifts.badRecords().stream()
                      .filter(problem -> problem.place().equals(place))
                      .findFirst()
                      .orElseThrow()
                      .describe())
              .asRefusal();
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
    if (read.sheet().settings().sameTime() != SameTime.IGNORE) {
      extendToFullDays();
    }
    byPerson =
        RowGroups.sorted(people.ofRows(Slot.ROSTER), people.count(), shifts.from(), Progress.NONE);
    if (!onLeave.isEmpty()
        && !(read.inputs().has(Slot.INTERVALS)
            && columns.scope() == RosterColumns.Scope.LISTED_DAYS)) {
      new UsualDays(shifts, breaks, byPerson, zone).plan(onLeave);
    }
  }

  boolean names(int person) {
    return byPerson.size(person) > 0;
  }

  Optional<DateRange> days() {
    LongSummaryStatistics starts =
        LongStream.of(shifts.from()).filter(from -> from != Millis.NONE).summaryStatistics();
    return starts.getCount() == 0
        ? Optional.empty()
        : Optional.of(DateRange.ofDays(zone.dayOf(starts.getMin()), zone.dayOf(starts.getMax())));
  }

  long[] breaks() {
    return breaks;
  }

  List<Entries.Absence> leave() {
    return leave;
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
    return !(end > first && onLeave.get(byPerson.row(first)))
        && (end > first || columns.scope() == RosterColumns.Scope.ALL_DAYS);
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
    return TimelessRows.saysOff(cell.text());
  }

  /** From the column of types, or else the word in the place of the start. */
  private String typeOf(int row) {
    Cell type = columns.type() == null ? Cell.empty() : table().column(columns.type()).cell(row);
    Cell start =
        !type.isEmpty() || shifts.isGood(row)
            ? type
            : table().column(Objects.requireNonNull(columns.from())).cell(row);
    return start instanceof Cell.Text word ? Names.trim(word.text()) : "";
  }
}
