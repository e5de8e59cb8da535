package org.shiftlens.scheduleedit;

import java.time.format.TextStyle;
import java.util.stream.Collectors;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;

/**
 * What one schedule row says.
 *
 * @param days a bit for Monday (0) to Sunday (6) and for {@link DayNames#HOLIDAY}
 * @param from milliseconds after midnight
 */
public record Interval(int days, long from, long to) {
  public static final int MONDAY_TO_FRIDAY = 0b11111;
  private static final int ALL_WEEKDAYS = 0b1111111;

  /** From a start that may lie on an earlier or later day, which moves the weekdays with it. */
  static Interval lasting(int days, long start, long length) {
    int later = Math.floorMod(Millis.dayOf(start), Week.DAYS);
    int weekdays = days & ALL_WEEKDAYS;
    int moved = (weekdays << later | weekdays >> (Week.DAYS - later)) & ALL_WEEKDAYS;
    long from = Millis.timeOfDay(start);
    long end = from + length;
    return new Interval(
        moved | (days & ~ALL_WEEKDAYS), from, end > Millis.DAY ? end - Millis.DAY : end);
  }

  /** From its start to its end, over midnight if need be. */
  long length() {
    return to > from ? to - from : to + Millis.DAY - from;
  }

  /** The time of day halfway through. */
  long middle() {
    return Millis.timeOfDay(from + length() / 2);
  }

  Interval on(int otherDays) {
    return new Interval(otherDays, from, to);
  }

  /** Such as 08:00–12:00. */
  public String times() {
    return DisplayText.time(from) + "–" + DisplayText.time(to);
  }

  /** Such as "Mon, Tue 08:00–12:00". */
  public String describe() {
    return Week.daysIn(days)
            .mapToObj(day -> Week.nameOf(day, TextStyle.SHORT))
            .collect(Collectors.joining(", "))
        + " "
        + times();
  }
}
