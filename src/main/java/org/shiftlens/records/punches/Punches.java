package org.shiftlens.records.punches;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntFunction;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.time.Zone;

/** One person's punches in order of time, and which of them belong together. Made to be reused. */
final class Punches {
  /** A punch this near to the end or start of a day's plan is taken for going or coming. */
  static final long NEAR_PLAN = 3 * Millis.HOUR;

  private static final long SMALL_HOURS_FROM = 2 * Millis.HOUR;
  private static final long SMALL_HOURS_TO = 4 * Millis.HOUR;
  private static final long USUAL_SHIFT = 8 * Millis.HOUR;
  private static final long USUAL_LONGEST_NIGHT = 13 * Millis.HOUR;

  /** The cost of a punch without a partner, beside which the fit of pairs only breaks ties. */
  private static final long LONE = 1L << 36;

  private static final long NEVER = 3 * LONE;

  /** Hears what becomes of each punch, once. */
  interface Fates {
    void paired(int in, int out);

    void repeated(int id);

    void between(int id);

    void lone(int id);

    /** It belongs to a shift of which the log holds only a part. */
    void cut(int id);

    /** Hears of that shift's planned time. */
    void cutShift(long start, long end);
  }

  private final PunchLog log;
  private final long longestShift;
  private final DateRange days;
  private final Zone zone;
  private final PlannedTime plan;
  private final SpanList punches = new SpanList();
  private final LongArrayList times = new LongArrayList();
  private final IntArrayList ids = new IntArrayList();
  private final IntFunction<Direction> directionOf;
  private final Fates fates;

  Punches(
      PunchLog log,
      DateRange days,
      Zone zone,
      PlannedTime plan,
      IntFunction<Direction> directionOf,
      Fates fates) {
    this.log = log;
    this.days = days;
    this.longestShift = log.longestShift().toMillis();
    this.zone = zone;
    this.plan = plan;
    this.directionOf = directionOf;
    this.fates = fates;
  }

  void add(long time, int id) {
    punches.add(time, time, id);
  }

  /** Settles the punches added since the last call. */
  void pair() {
    dropRepeats();
    Partners partners = new Partners(times, this::direction, plan, zone);
    if (log.pairing() == PunchLog.Pairing.FIRST_LAST) {
      pairFirstWithLast(partners);
    } else {
      pairNeighbours(partners);
    }
    partners.partDaysOfMinutes();
    partners.cutAt(zone.startOf(days.firstDay()), 1, fates);
    partners.cutAt(zone.startOf(days.lastDay() + 1), -1, fates);
    partners.tell(ids, fates);
    punches.clear();
  }

  private void dropRepeats() {
    punches.sort();
    times.clear();
    ids.clear();
    int[] order = punches.tags();
    for (int i = 0; i < order.length; i++) {
      long time = punches.from(i);
      Direction last = ids.isEmpty() ? Direction.OUT : directionOf.apply(ids.topInt());
      // Of an out and an in at one time, the one that answers the last punch comes first.
      if (i + 1 < order.length
          && punches.from(i + 1) == time
          && directionOf.apply(order[i]) == last
          && opposite(last, directionOf.apply(order[i + 1]))
          && (ids.isEmpty() || times.topLong() != time)) {
        IntArrays.swap(order, i, i + 1);
      }
      if (!ids.isEmpty()
          && time - times.topLong() <= log.repeatWithin().toMillis()
          && !opposite(last, directionOf.apply(order[i]))) {
        fates.repeated(order[i]);
      } else {
        times.add(time);
        ids.add(order[i]);
      }
    }
  }

  /**
   * Finds the pairing of neighbours that leaves the fewest punches alone, and of those the one that
   * fits the plan best. Looking at all punches at once keeps a forgotten one from shifting the
   * rest.
   */
  private void pairNeighbours(Partners partners) {
    int count = ids.size();
    long[] least = new long[count + 2];
    boolean[] pairsWithNext = new boolean[count];
    for (int i = count - 1; i >= 0; i--) {
      long alone = LONE + least[i + 1];
      long paired = i + 1 < count ? cost(i) + least[i + 2] : Long.MAX_VALUE;
      pairsWithNext[i] = paired <= alone;
      least[i] = Math.min(paired, alone);
    }
    for (int i = 0; i < count; i += pairsWithNext[i] ? 2 : 1) {
      if (pairsWithNext[i]) {
        partners.pair(i, i + 1);
      }
    }
  }

  private long cost(int first) {
    long from = times.getLong(first);
    long to = times.getLong(first + 1);
    if (isTooLong(from, to)
        || direction(first) == Direction.OUT
        || direction(first + 1) == Direction.IN) {
      return NEVER;
    }
    if (direction(first) == Direction.IN && direction(first + 1) == Direction.OUT) {
      return 0;
    }
    long planned = plan.within(from, to);
    long misfit = (Math.abs(to - from - USUAL_SHIFT) - 2 * planned) / Millis.SECOND;
    if ((2 * planned >= to - from && !plan.joinsFrames(from, to))
        || direction(first) != direction(first + 1)) {
      return misfit;
    }
    if (isRestBetweenShifts(from, to) || isNightOfDayWorker(from, to)) {
      return NEVER;
    }
    // One very long night is believed; two in a row are more likely the rests between days.
    boolean longNight = to - from > USUAL_LONGEST_NIGHT && zone.dayOf(from) != zone.dayOf(to);
    return misfit + (longNight ? LONE * 3 / 2 : 0);
  }

  /** Longer than any shift, and not just as long as its own planned one. */
  private boolean isTooLong(long from, long to) {
    if (to - from <= longestShift) {
      return false;
    }
    long planned = plan.lengthOfShiftAround(from, to);
    return planned < longestShift
        || planned > RecordColumns.LONGEST_SHIFT.toMillis()
        || Math.abs(to - from - planned) > NEAR_PLAN;
  }

  private boolean isRestBetweenShifts(long from, long to) {
    int before = plan.nearest(from, NEAR_PLAN);
    int after = plan.nearest(to, NEAR_PLAN);
    return before >= 0 && after >= 0 && plan.day(before) < plan.day(after);
  }

  /** Whether it lasts through the small hours, for somebody whose nearest plan does not. */
  private boolean isNightOfDayWorker(long from, long to) {
    long midnight = zone.startOf(zone.dayOf(to - SMALL_HOURS_TO));
    int nearest = from <= midnight + SMALL_HOURS_FROM ? plan.nearest(midnight, 2 * Millis.DAY) : -1;
    return nearest >= 0
        && zone.dayOf(plan.from(nearest) - SMALL_HOURS_TO)
            == zone.dayOf(plan.to(nearest) - SMALL_HOURS_FROM)
        && plan.to(nearest) - plan.from(nearest) < Millis.DAY;
  }

  private void pairFirstWithLast(Partners partners) {
    for (int first = 0, end; first < ids.size(); first = end) {
      end = first + 1;
      if (direction(first) == Direction.OUT) {
        continue;
      }
      int day = plan.dayOf(times.getLong(first), zone);
      for (int next = end;
          next < ids.size()
              && !isTooLong(times.getLong(first), times.getLong(next))
              && staysInShift(next, day);
          next++) {
        end = direction(next) == Direction.IN ? end : next + 1;
      }
      if (end > first + 1) {
        partners.pair(first, end - 1);
      }
    }
  }

  private boolean staysInShift(int index, int day) {
    long time = times.getLong(index);
    return plan.dayOf(time, zone) == day
        || direction(index) == Direction.OUT
        || (direction(index) == Direction.IN && time - times.getLong(index - 1) <= NEAR_PLAN);
  }

  private Direction direction(int index) {
    return directionOf.apply(ids.getInt(index));
  }

  static boolean opposite(Direction one, Direction other) {
    return one != other && one != Direction.UNKNOWN && other != Direction.UNKNOWN;
  }
}
