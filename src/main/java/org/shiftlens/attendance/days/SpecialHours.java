package org.shiftlens.attendance.days;

import java.time.DayOfWeek;
import org.shiftlens.attendance.settings.Counting;
import org.shiftlens.schedule.Schedule;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Counts work at night, on Sundays and on holidays, by the clock. */
final class SpecialHours {
  private final Zone zone;
  private final Schedule schedule;
  private final long nightFrom;
  private final long nightTo;

  /** That of the days in hand, or {@link Millis#NONE} if the clocks change on them. */
  private long offset;

  SpecialHours(Schedule schedule, Counting counting) {
    this.zone = schedule.zone();
    this.schedule = schedule;
    this.nightFrom = counting.nightFrom().toSecondOfDay() * Millis.SECOND;
    this.nightTo = counting.nightTo().toSecondOfDay() * Millis.SECOND;
  }

  /** Books a stretch of work on the day on which it counts, for somebody of that group. */
  void book(long from, long to, int bookedOn, int group, Ledger ledger) {
    int firstDay = zone.dayOf(from);
    int lastDay = zone.dayOf(to - 1);
    offset = zone.steadyOffset(firstDay * Millis.DAY, (lastDay + 1) * Millis.DAY);
    for (int day = firstDay; day <= lastDay; day++) {
      long night =
          nightFrom <= nightTo
              ? shared(from, to, day, nightFrom, nightTo)
              : shared(from, to, day, 0, nightTo) + shared(from, to, day, nightFrom, Millis.DAY);
      ledger.add(Figure.NIGHT, bookedOn, night);
      if (Millis.weekday(day) == DayOfWeek.SUNDAY.ordinal()) {
        ledger.add(Figure.SUNDAY, bookedOn, shared(from, to, day, 0, Millis.DAY));
      }
      long holidayStart =
          schedule.holidays().contains(day) ? schedule.holidayStart(group, day) : Millis.NONE;
      if (holidayStart != Millis.NONE) {
        ledger.add(
            Figure.HOLIDAY,
            bookedOn,
            shared(from, to, day, holidayStart, schedule.holidayEnd(group, day)));
      }
    }
  }

  private long shared(long from, long to, int day, long clockFrom, long clockTo) {
    long midnight = day * Millis.DAY;
    return Math.max(
        0,
        Math.min(to, instantOf(midnight + clockTo))
            - Math.max(from, instantOf(midnight + clockFrom)));
  }

  private long instantOf(long wall) {
    return offset == Millis.NONE ? zone.toInstant(wall) : wall - offset;
  }
}
