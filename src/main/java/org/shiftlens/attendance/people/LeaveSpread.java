package org.shiftlens.attendance.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.records.RowSpans;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/** Lays the amount of a leave on the person's planned days. */
final class LeaveSpread {
  /** An amount says nothing of a longer leave, and none reaches further from its first day. */
  private static final int LONGEST_DAYS = 2 * 366;

  /** Hours up to this, without an end, are that one day's. */
  private static final long ONE_DAY = 12 * Millis.HOUR;

  /** Hours beside a number of days count only if they are less than this share of those days. */
  private static final double PART_OF_DAYS = 0.75;

  private static final double TINY = 1e-6;

  private final Leave.Read request;
  private final Zone zone;
  private final Occurrences cursor;
  private final PlannedTime plan = new PlannedTime();

  /**
   * A day that has planned time.
   *
   * @param planned after unpaid breaks
   * @param weight its {@link Plans#leaveWeight}
   */
  private record Day(int day, long from, long to, long planned, double weight) {}

  LeaveSpread(Leave.Read request) {
    this.request = request;
    this.zone = request.sheet().zone();
    this.cursor = new Occurrences(request.sheet().schedule());
  }

  List<Leave.Entry> entries(int person, LeaveSpan span, LeaveAmount amount, int type) {
    boolean restatesTimes =
        span.hasTimes() && Math.abs(span.to() - span.from() - amount.millis()) < Millis.MINUTE;
    if (!amount.isStated() || restatesTimes || span.dates(zone).dayCount() > LONGEST_DAYS) {
      return List.of(span.as(type, null));
    }
    List<Day> days = span.open() ? daysFrom(person, span.firstDay(), amount) : daysOf(person, span);
    long planned = days.stream().mapToLong(Day::planned).sum();
    long millis = amount.daily() ? amount.millis() * days.size() : amount.millis();
    boolean byHours = millis > 0 && (amount.days() == 0 || millis < PART_OF_DAYS * planned);
    double[] shares = byHours ? new double[0] : shares(person, days, span, amount);
    double[] hours =
        byHours && !amount.daily()
            ? spread(person, days, day -> (double) day.planned(), (double) millis)
            : new double[0];
    List<Leave.Entry> entries = new ArrayList<>();
    for (int at = 0; at < days.size(); at++) {
      LeaveSpan day = LeaveSpan.ofDays(days.get(at).day(), days.get(at).day(), zone);
      if (byHours) {
        entries.add(
            day.as(
                type,
                new Leave.Credit.Time(amount.daily() ? amount.millis() : Math.round(hours[at]))));
      } else {
        entries.add(
            day.as(type, shares[at] > 1 - TINY ? null : new Leave.Credit.Share(shares[at])));
      }
    }
    entries.removeIf(entry -> entry.credit() != null && entry.credit().of(Millis.DAY) == 0);
    return entries;
  }

  /**
   * The share of each day's plan that is leave. A number of days already holds the marked halves.
   */
  private double[] shares(int person, List<Day> days, LeaveSpan span, LeaveAmount amount) {
    double whole = days.stream().mapToDouble(Day::weight).sum();
    double stated =
        amount.calendar() ? whole - (Math.ceil(amount.days()) - amount.days()) : amount.days();
    double[] taken = spread(person, days, Day::weight, amount.days() == 0 ? whole : stated);
    DateRange dates = span.dates(zone);
    Set<LeaveAmount.Half> halves = amount.halves();
    double[] marked =
        days.stream()
            .mapToDouble(
                day ->
                    halves.contains(LeaveAmount.Half.EACH)
                            || (halves.contains(LeaveAmount.Half.FIRST)
                                && day.day() == dates.firstDay())
                            || (halves.contains(LeaveAmount.Half.LAST)
                                && day.day() == dates.lastDay())
                        ? 0.5
                        : day.weight())
            .toArray();
    double sum = Arrays.stream(taken).sum();
    double[] used =
        sum > whole - TINY || Math.abs(Arrays.stream(marked).sum() - sum) < TINY ? marked : taken;
    return IntStream.range(0, used.length)
        .mapToDouble(at -> used[at] / days.get(at).weight())
        .toArray();
  }

  /**
   * What the amount lacks to fill all days is taken from those with work, and then from the last.
   */
  private double[] spread(int person, List<Day> days, ToDoubleFunction<Day> size, double amount) {
    double[] taken = days.stream().mapToDouble(size).toArray();
    double lacking = Arrays.stream(taken).sum() - amount;
    int[] worked =
        lacking < TINY || days.size() == 1
            ? new int[0]
            : IntStream.range(0, taken.length)
                .filter(at -> hasWork(person, days.get(at)))
                .toArray();
    for (int each = 0; each < worked.length; each++) {
      double part = Math.min(taken[worked[each]], lacking / (worked.length - each));
      taken[worked[each]] -= part;
      lacking -= part;
    }
    for (int at = taken.length - 1; at >= 0 && lacking > TINY; at--) {
      double part = Math.min(taken[at], lacking);
      taken[at] -= part;
      lacking -= part;
    }
    return taken;
  }

  private List<Day> daysOf(int person, LeaveSpan span) {
    DateRange dates = span.dates(zone);
    // Times may lie in the night shift of the day before.
    return planned(person, dates.firstDay() - (span.hasTimes() ? 1 : 0), dates.lastDay())
        .filter(day -> day.from() < span.to() && day.to() > span.from())
        .toList();
  }

  /** As many planned days as the amount fills. An amount for one day stays on its date. */
  private List<Day> daysFrom(int person, int firstDay, LeaveAmount amount) {
    boolean inDays = amount.days() > 0;
    if (amount.calendar()
        || (inDays ? amount.days() <= 1 : amount.daily() || amount.millis() <= ONE_DAY)) {
      return planned(
              person,
              firstDay,
              firstDay + (int) Math.min(LONGEST_DAYS, Math.max(0, Math.ceil(amount.days()) - 1)))
          .toList();
    }
    List<Day> days = new ArrayList<>();
    double left = inDays ? amount.days() : (double) amount.millis();
    for (Iterator<Day> next = planned(person, firstDay, firstDay + LONGEST_DAYS).iterator();
        left > TINY && next.hasNext(); ) {
      Day day = next.next();
      days.add(day);
      left -= inDays ? day.weight() : (double) day.planned();
    }
    return days;
  }

  private Stream<Day> planned(int person, int firstDay, int lastDay) {
    return IntStream.rangeClosed(firstDay, lastDay)
        .mapToObj(day -> day(person, day))
        .filter(day -> day.planned() > 0);
  }

  private Day day(int person, int day) {
    plan.clear();
    request.plans().addDays(person, day, day, cursor, plan);

    long from = plan.size() == 0 ? 0 : plan.from(0);
    long to = from;
    for (int i = 0; i < plan.size(); i++) {

      to = Math.max(to, plan.to(i));
    }
    Plans plans = request.plans();
    return new Day(
        day, from, to, plans.netHours(plan, request.deducted()), plans.leaveWeight(person, day));
  }

  private boolean hasWork(int person, Day day) {
    RowSpans records = request.sheet().records();
    return IntStream.of(request.byPerson().rowsOf(person))
        .anyMatch(
            row ->
                records.isGood(row)
                    && records.from()[row] < day.to()
                    && records.to()[row] > day.from());
  }
}
