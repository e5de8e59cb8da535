package org.shiftlens.roster;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.shiftlens.attendance.people.Leave;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** One person's days in one roster. Nothing in it is changed once it is made. */
public final class RosterLine {
  private final int firstDay;
  private final Duty[] duties;
  private final int[] rows;
  private final List<Away> leave;
  private final int group;

  /** Leave that holds whatever the roster plans. */
  public record Away(Leave.Entry entry, Leave.Type type) {}

  /**
   * @param rows for each day, its first row in the roster's table, or -1
   * @param group the demand's group in which they usually work
   */
  RosterLine(int firstDay, Duty[] duties, int[] rows, List<Away> leave, int group) {
    this.firstDay = firstDay;
    this.duties = duties;
    this.rows = rows;
    this.leave = leave;
    this.group = group;
  }

  public Duty on(int day) {
    return day < firstDay || day >= firstDay + duties.length ? Duty.OFF : duties[day - firstDay];
  }

  /**
   * The row of the roster's table that tells best of the day; -1 if the table does not name the
   * person.
   */
  public int rowOn(int day) {
    return rows[day - firstDay];
  }

  public int group() {
    return group;
  }

  List<Away> leave() {
    return leave;
  }

  /** Whole days of leave from outside the roster, whether they plan anything or not. */
  public Optional<Leave.Type> awayOn(int day) {
    for (Away away : leave) {
      if (away.entry().credit() == null
          && away.entry().firstDay() != Integer.MIN_VALUE
          && away.entry().lastDay() != Integer.MAX_VALUE
          && day >= away.entry().firstDay()
          && day <= away.entry().lastDay()) {
        return Optional.of(away.type());
      }
    }
    return Optional.empty();
  }

  /** With other duties on some days. Each is worked where the one before it was. */
  RosterLine with(Map<Integer, Duty> typed) {
    Duty[] changed = duties.clone();
    typed.forEach(
        (day, duty) ->
            changed[day - firstDay] =
                duty.in(on(day).isWork() ? on(day).pieces().get(0).group() : group));
    return withAll(changed);
  }

  RosterLine withAll(Duty[] others) {
    return new RosterLine(firstDay, others, rows, leave, group);
  }

  /** Of its shifts, in elapsed time and without unpaid breaks. */
  LongStream lengths(Zone zone) {
    return IntStream.range(0, duties.length)
        .filter(at -> !duties[at].pieces().isEmpty())
        .mapToLong(
            at -> {
              long midnight = (firstDay + at) * Millis.DAY;
              long length = 0;
              for (Duty.Piece piece : duties[at].pieces()) {
                length +=
                    zone.toInstant(midnight + piece.to())
                        - zone.toInstant(midnight + piece.from())
                        - piece.unpaid();
              }
              return length;
            });
  }
}
