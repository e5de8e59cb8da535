package org.shiftlens.records.punches;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Which of one person's punches, in order of time, belong together. At first all are alone. */
final class Partners {
  private static final int ALONE = -1;
  private static final int BETWEEN = -2;
  private static final int CUT = -3;

  private static final long FEW_MINUTES = 30 * Millis.MINUTE;
  private static final long FULL_DAY = 4 * Millis.HOUR;

  /** An unplanned out before noon may end a night, and an unplanned in after 18:00 begin one. */
  private static final long NIGHT_ENDS_WITHIN = 12 * Millis.HOUR;

  private static final long NIGHT_BEGINS_WITHIN = 6 * Millis.HOUR;

  private final LongList times;
  private final IntFunction<Direction> direction;
  private final PlannedTime plan;
  private final Zone zone;
  private final int[] partner;

  Partners(LongList times, IntFunction<Direction> direction, PlannedTime plan, Zone zone) {
    this.times = times;
    this.direction = direction;
    this.plan = plan;
    this.zone = zone;
    this.partner = new int[times.size()];
    Arrays.fill(partner, ALONE);
  }

  /** The punches between the two are dropped. */
  void pair(int in, int out) {
    Arrays.fill(partner, in + 1, out, BETWEEN);
    partner[in] = out;
    partner[out] = in;
  }

  /**
   * Where a day's punches span hours but pair into minutes, each was punched twice over or the
   * wrong way round. Nobody can tell the work, so they stand alone.
   */
  void partDaysOfMinutes() {
    for (int at = 0; at < partner.length; at++) {
      if (partner[at] > at && time(partner[at]) - time(at) <= FEW_MINUTES) {
        int day = plan.dayOf(time(at), zone);
        int first = at;
        int last = at;
        while (first > 0 && plan.dayOf(time(first - 1), zone) == day) {
          first--;
        }
        while (last + 1 < partner.length && plan.dayOf(time(last + 1), zone) == day) {
          last++;
        }
        if (pairIntoMinutes(first, last)) {
          IntStream.rangeClosed(first, last).forEach(index -> part(index, ALONE));
        }
        at = last;
      }
    }
  }

  private boolean pairIntoMinutes(int first, int last) {
    long worked = 0;
    for (int at = first; at <= last; at++) {
      boolean countsHere = partner[at] > at || (partner[at] >= 0 && partner[at] < first);
      worked += countsHere ? Math.abs(time(partner[at]) - time(at)) : 0;
    }
    long span = time(last) - time(first);
    long planned = plan.within(time(first), time(last));
    return span >= FULL_DAY && 4 * worked < span && (planned == 0 || planned > 2 * worked);
  }

  /**
   * Takes out a shift that has a lone punch because the log starts or ends in the middle of it.
   *
   * @param inward 1 at the log's start, and -1 at its end
   */
  void cutAt(long edge, int inward, Punches.Fates fates) {
    int outermost = inward > 0 ? 0 : partner.length - 1;
    for (int at = outermost;
        at >= 0 && at < partner.length && inward * (time(at) - edge) < Millis.DAY;
        at += inward) {
      if (partner[at] != ALONE || inward * (time(at) - edge) < 0) {
        continue;
      }
      int shift = plan.nearest(time(at), Punches.NEAR_PLAN);
      if (shift >= 0 && crosses(shift, edge, inward, at)) {
        IntStream.range(0, partner.length)
            .filter(index -> plan.nearest(time(index), Punches.NEAR_PLAN) == shift)
            .forEach(index -> part(index, CUT));
        fates.cutShift(plan.from(shift), plan.to(shift));
      } else if (at == outermost && isUnplannedNight(shift, edge, inward, at)) {
        partner[at] = CUT;
      }
    }
  }

  /** A shift that only touches the edge crosses it if the punch at that end is the one lacking. */
  private boolean crosses(int shift, long edge, int inward, int at) {
    long outer = inward > 0 ? plan.from(shift) : plan.to(shift);
    long inner = inward > 0 ? plan.to(shift) : plan.from(shift);
    return inward * (edge - outer) > 0
        || (outer == edge && Math.abs(time(at) - inner) < Math.abs(time(at) - outer));
  }

  private boolean isUnplannedNight(int shift, long edge, int inward, int at) {
    return inward > 0
        ? direction.apply(at) == Direction.OUT
            && time(at) - edge < NIGHT_ENDS_WITHIN
            && (shift < 0 || time(at) <= plan.from(shift))
        : direction.apply(at) == Direction.IN
            && edge - time(at) <= NIGHT_BEGINS_WITHIN
            && (shift < 0 || time(at) >= plan.to(shift));
  }

  /** Tells what became of each punch, by its id. */
  void tell(IntList ids, Punches.Fates fates) {
    for (int at = 0; at < partner.length; at++) {
      switch (partner[at]) {
        case ALONE -> fates.lone(ids.getInt(at));
        case BETWEEN -> fates.between(ids.getInt(at));
        case CUT -> fates.cut(ids.getInt(at));
        default -> {
          if (partner[at] > at) {
            fates.paired(ids.getInt(at), ids.getInt(partner[at]));
          }
        }
      }
    }
  }

  /** Its partner shares its fate. */
  private void part(int at, int fate) {
    if (partner[at] >= 0) {
      partner[partner[at]] = fate;
    }
    partner[at] = fate;
  }

  private long time(int at) {
    return times.getLong(at);
  }
}
