package org.shiftlens.attendance.pay;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.WorkDay;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.PersonTime;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Spans;
import org.shiftlens.time.Zone;

/**
 * One person's counted work over whole weeks, each piece with the day on which it counts. Work at
 * no stated time has a place of its own for each day, later than any instant, so that one algebra
 * serves both.
 */
final class Work {
  /** Where work at no stated time begins. */
  static final long UNTIMED = Long.MAX_VALUE / 4;

  private static final long DAYS_BEFORE_1970 = 1L << 20;
  private static final long ROOM_OF_DAY = 1L << 34;

  private final int firstDay;
  private final int dayCount;
  private final Zone zone;
  private final SpanList pieces = new SpanList();
  private final Spans all;
  private final Spans present;
  private @Nullable Spans afterMidnight;

  /** {@code stored} are days of a closed month that the run's records lack. */
  Work(DayRows days, DateRange range, int person, List<WorkDay> stored) {
    firstDay = range.firstDay();
    dayCount = range.dayCount();
    zone = days.workforce().zone();
    PersonTime time = days.timeAround(firstDay, range.lastDay()).load(person);
    time.countedWork(this::add);
    Map<Integer, Long> untimed = new TreeMap<>(days.workforce().worked().hoursOf(person));
    SpanList earlier = new SpanList();
    for (WorkDay day : stored) {
      int number = (int) day.date().toEpochDay();
      untimed.merge(number, day.untimed().toMillis(), Math::max);
      day.work()
          .forEach(
              stretch ->
                  earlier.add(stretch.from().toEpochMilli(), stretch.to().toEpochMilli(), number));
    }
    for (int i = 0; i < earlier.size(); i++) {
      int day = earlier.tag(i);
      time.present().uncovered(earlier.from(i), earlier.to(i), (from, to) -> add(from, to, day));
    }
    untimed.forEach((day, length) -> add(untimedFrom(day), untimedFrom(day) + length, day));
    all = pieces.union();
    present = stored.isEmpty() ? time.present() : time.present().union(earlier.union());
  }

  /** The place of a day's work at no stated time, which ends where the next day's begins. */
  static long untimedFrom(int day) {
    return UNTIMED + (day + DAYS_BEFORE_1970) * ROOM_OF_DAY;
  }

  Spans all() {
    return all;
  }

  /** Gives some of the work in order of time, cut where its day changes. */
  void each(Spans some, PersonTime.WorkConsumer consumer) {
    int piece = 0;
    for (int i = 0; i < some.size(); i++) {
      while (piece < pieces.size() && pieces.to(piece) <= some.from(i)) {
        piece++;
      }
      for (int at = piece; at < pieces.size() && pieces.from(at) < some.to(i); at++) {
        consumer.accept(
            Math.max(pieces.from(at), some.from(i)),
            Math.min(pieces.to(at), some.to(i)),
            pieces.tag(at));
      }
    }
  }

  /** How much of some work each day has, from the first. */
  long[] byDay(Spans some) {
    long[] sums = new long[dayCount];
    each(some, (from, to, day) -> sums[day - firstDay] += to - from);
    return sums;
  }

  /** What of some work counts on these days. */
  Spans on(IntPredicate days, Spans some) {
    Spans found = new Spans();
    each(some, (from, to, day) -> found.add(from, days.test(day) ? to : from));
    return found;
  }

  /**
   * The part of each shift that lies past the midnight before which it began. A break does not end
   * a shift.
   */
  Spans afterMidnight() {
    if (afterMidnight == null) {
      afterMidnight = new Spans();
      for (int first = 0, last = 0; first < present.size(); first = ++last) {
        while (last + 1 < present.size()
            && present.from(last + 1) - present.to(last) <= PersonTime.LONGEST_BREAK) {
          last++;
        }
        afterMidnight.add(zone.startOf(zone.dayOf(present.from(first)) + 1), present.to(last));
      }
    }
    return afterMidnight;
  }

  WorkDay toStore(int day, long due) {
    Spans own = on(each -> each == day, all);
    List<WorkDay.Stretch> stretches = new ArrayList<>();
    own.covered(
        Long.MIN_VALUE,
        UNTIMED,
        (from, to) ->
            stretches.add(
                new WorkDay.Stretch(Instant.ofEpochMilli(from), Instant.ofEpochMilli(to))));
    return new WorkDay(
        LocalDate.ofEpochDay(day),
        stretches,
        Duration.ofMillis(own.lengthWithin(UNTIMED, Long.MAX_VALUE)),
        Duration.ofMillis(due));
  }

  private void add(long from, long to, int day) {
    if (from < to && day >= firstDay && day < firstDay + dayCount) {
      pieces.add(from, to, day);
    }
  }
}
