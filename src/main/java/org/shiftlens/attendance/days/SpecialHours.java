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

  SpecialHours(Schedule schedule, Counting counting) {
    this.zone = schedule.zone();
    this.schedule = schedule;
    this.nightFrom = counting.nightFrom().toSecondOfDay() * Millis.SECOND;
    this.nightTo = counting.nightTo().toSecondOfDay() * Millis.SECOND;
  }

  /** Books a stretch of work on the day on which it counts, for somebody of that group. */
  void book(long from, long to, int bookedOn, int group, Ledger ledger) {
    int lastDay = zone.dayOf(to - 1);
    for (int day = zone.dayOf(from); day <= lastDay; day++) {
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
        Math.min(to, zone.toInstant(midnight + clockTo))
            - Math.max(from, zone.toInstant(midnight + clockFrom)));
  }
}
