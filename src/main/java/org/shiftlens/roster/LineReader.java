package org.shiftlens.roster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.attendance.Attendance;
import org.shiftlens.attendance.cover.Places;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.records.Entries;
import org.shiftlens.schedule.Flex;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/**
 * Makes people's lines from what attendance plans for them, and from their records. For one thread.
 */
final class LineReader {
  private final Workforce workforce;
  private final Places places;
  private final DateRange days;
  private final Zone zone;
  private final Occurrences cursor;
  private final PlannedTime plan = new PlannedTime();
  private final Map<Duty, Duty> known = new HashMap<>();
  private final Map<Integer, Entries.Absence> leaveOfRow = new HashMap<>();
  private final int firstRow;
  private final int[] firstRowOfPerson;

  LineReader(Attendance.Loaded loaded, Places places, DateRange days) {
    this.workforce = loaded.workforce();
    this.places = places;
    this.days = days;
    this.zone = workforce.zone();
    this.cursor = new Occurrences(workforce.sheet().schedule());
    this.firstRow = workforce.sheet().schedule().rows().count();
    workforce
        .plans()
        .rosteredLeave()
        .forEach(absence -> leaveOfRow.put(firstRow + absence.row(), absence));
    firstRowOfPerson = new int[workforce.people().count()];
    Arrays.fill(firstRowOfPerson, -1);
    if (loaded.inputs().has(Slot.ROSTER)) {
      IntUnaryOperator personOfRow = workforce.personOfRow(Slot.ROSTER);
      for (int row = loaded.inputs().get(Slot.ROSTER).rowCount() - 1; row >= 0; row--) {
        firstRowOfPerson[personOfRow.applyAsInt(row)] = row;
      }
    }
  }

  /** A negative person is somebody whom these tables do not name. */
  RosterLine planned(int person, int otherGroup) {
    Duty[] duties = new Duty[days.dayCount()];
    int[] rows = new int[duties.length];
    Arrays.fill(duties, Duty.OFF);
    Arrays.fill(rows, person < 0 ? -1 : firstRowOfPerson[person]);
    if (person < 0) {
      return new RosterLine(days.firstDay(), duties, rows, List.of(), otherGroup);
    }
    Leave all = workforce.leave();
    List<RosterLine.Away> leave =
        all.of(person).stream()
            .map(entry -> new RosterLine.Away(entry, all.typeOf(entry)))
            .filter(away -> away.type().earns())
            .collect(Collectors.toCollection(ArrayList::new));
    for (int at = 0; at < duties.length; at++) {
      int day = days.firstDay() + at;
      plan.clear();
      workforce.plans().addDays(person, day, day, cursor, plan);
      if (plan.size() > 0) {
        duties[at] = known.computeIfAbsent(dutyOf(person, day, leave), same -> same);
        rows[at] = plan.row(0) >= firstRow ? plan.row(0) - firstRow : rows[at];
      }
    }
    return new RosterLine(
        days.firstDay(), duties, rows, List.copyOf(leave), places.usual(person, days.lastDay()));
  }

  /** What their weekly hours come to on each day; empty if they have none. */
  int[] contract(int person) {
    int[] hours = new int[days.dayCount()];
    for (int at = 0; at < hours.length; at++) {
      plan.clear();
      workforce.plans().addContractDay(person, days.firstDay() + at, cursor, plan);
      hours[at] = (int) workforce.plans().netHours(plan, List.of());
    }
    return IntStream.of(hours).anyMatch(length -> length > 0) ? hours : new int[0];
  }

  /** The records in the place of the plan. A day without any keeps its leave. */
  RosterLine worked(int person, RosterLine planned, PersonTime time, DateRange recorded) {
    Map<Integer, List<Duty.Piece>> ofDay = new HashMap<>();
    long reach = Long.MIN_VALUE;
    int count = person < 0 ? 0 : time.load(person).records().size();
    for (int i = 0; i < count; i++) {
      long from = Math.max(reach, time.from(i));
      long to = time.to(i);
      int day = time.dayOfRecord(i);
      if (from < to) {
        long unpaid = to - from - time.worked().lengthWithin(from, to);
        ofDay
            .computeIfAbsent(day, none -> new ArrayList<>())
            .add(piece(day, from, to, unpaid, places.present(person, time, i)));
        reach = to;
      }
    }
    return planned.withAll(
        IntStream.rangeClosed(days.firstDay(), days.lastDay())
            .mapToObj(
                day -> {
                  boolean away = planned.on(day).isLeave() || planned.awayOn(day).isPresent();
                  return day < recorded.firstDay() || day > recorded.lastDay()
                      ? Duty.OFF
                      : !ofDay.containsKey(day) && away
                          ? planned.on(day)
                          : Duty.ofWork(ofDay.getOrDefault(day, List.of()));
                })
            .toArray(Duty[]::new));
  }

  /** Leave that is all of a day's duty belongs to the roster, and is taken out of the list. */
  private Duty dutyOf(int person, int day, List<RosterLine.Away> leave) {
    Entries.Absence absence = plan.size() == 1 ? leaveOfRow.get(plan.row(0)) : null;
    List<Duty.Piece> pieces = new ArrayList<>();
    for (int i = 0; i < plan.size(); i++) {
      if (plan.hasTimes(i) && plan.ownFrom(i) < plan.to(i)) {
        pieces.add(pieceOf(i, day, absence != null ? 0 : places.planned(person, day, plan.row(i))));
      }
    }
    if (absence == null) {
      return Duty.ofWork(pieces);
    }
    leave.stream()
        .filter(
            away ->
                away.type().kind() == absence.kind()
                    && ((away.entry().firstDay() == day && away.entry().lastDay() == day)
                        || (away.entry().from() == absence.from()
                            && away.entry().to() == absence.to())))
        .findFirst()
        .ifPresent(leave::remove);
    return new Duty(
        absence.from() == absence.to() ? List.of() : pieces,
        absence.type(),
        absence.kind(),
        absence.share());
  }

  /** Flexitime is shown as its target around the middle of its core time, or else of its frame. */
  private Duty.Piece pieceOf(int index, int day, int group) {
    long from = plan.ownFrom(index);
    long to = plan.to(index);
    long unpaid = workforce.plans().breakOf(plan.row(index), to - from);
    Flex flex = plan.flex(index);
    if (flex != null) {
      long length = Math.min(to - from, flex.target() + unpaid);
      long middle =
          flex.coreFrom() < flex.coreTo() ? (flex.coreFrom() + flex.coreTo()) / 2 : (from + to) / 2;
      from =
          Math.max(
              from, Math.min(to - length, (middle - length / 2) / Millis.MINUTE * Millis.MINUTE));
      to = from + length;
      unpaid = Math.max(0, length - flex.target());
    }
    return piece(day, from, to, unpaid, group);
  }

  private Duty.Piece piece(int day, long from, long to, long unpaid, int group) {
    return new Duty.Piece(
        zone.toWall(from) - day * Millis.DAY, zone.toWall(to) - day * Millis.DAY, unpaid, group);
  }
}
