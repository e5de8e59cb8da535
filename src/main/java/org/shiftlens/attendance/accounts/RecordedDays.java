package org.shiftlens.attendance.accounts;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.time.YearMonth;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** The days on which the files have a record, whatever the period. */
final class RecordedDays {
  /**
   * A month's files are still its files when the first or last record before a weekend is taken
   * out.
   */
  private static final int SLACK_DAYS = 3;

  private final IntSet days = new IntOpenHashSet();
  private final int first;

  RecordedDays(Workforce workforce) {
    Zone zone = workforce.zone();

    LongStream.of(workforce.sheet().records().from())
        .filter(start -> start != Millis.NONE)
        .forEach(start -> days.add(zone.dayOf(start)));
    first = days.intStream().min().orElse(Integer.MAX_VALUE / 2);
  }

  /** Later than any day if there is none. */
  int first() {
    return first;
  }

  /** From the first to the last of them in a month. */
  Optional<DateRange> in(YearMonth month) {
    int[] own =
        IntStream.rangeClosed(DateRange.of(month).firstDay(), DateRange.of(month).lastDay())
            .filter(days::contains)
            .toArray();
    return own.length == 0
        ? Optional.empty()
        : Optional.of(DateRange.ofDays(own[0], own[own.length - 1]));
  }

  /** Whether they reach about as far as those with which a month was closed. */
  boolean hold(ClosedMonth closed) {
    DateRange then = closed.recorded();
    return in(closed.month())
        .filter(
            now ->
                now.firstDay() <= then.firstDay() + SLACK_DAYS
                    && now.lastDay() >= then.lastDay() - SLACK_DAYS
                    && now.within(then).isPresent())
        .isPresent();
  }
}
