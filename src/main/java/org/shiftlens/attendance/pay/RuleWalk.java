package org.shiftlens.attendance.pay;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.WorkDay;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.pay.rules.Threshold;
import org.shiftlens.table.Names;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Spans;

/** Hands one person's work out to the rules, one rule after another. */
final class RuleWalk {
  private static final int WEEK = 7;

  private final PayCount count;
  private final int person;
  private final Work work;
  private final List<WorkDay> stored;
  private final int firstDay;
  private final int dayCount;
  private final long[] worked;

  /** What the replacing rules have left, and what those of them have left that are not weekly. */
  private Spans regular;

  private Spans ofWeek;

  /** What each group of premiums has left. */
  private final Map<String, Spans> ofGroup = new HashMap<>();

  private final Map<PayType, Spans> givenAs = new HashMap<>();

  RuleWalk(PayCount count, int person, Work work, List<WorkDay> stored) {
    this.count = count;
    this.person = person;
    this.work = work;
    this.stored = stored;
    this.firstDay = count.weeks().firstDay();
    this.dayCount = count.weeks().dayCount();
    this.worked = work.byDay(work.all());
    this.regular = work.all();
    this.ofWeek = work.all();
  }

  /** A share for each rule that gives anything but Regular. */
  List<Share> shares(List<RuleTime> rules) {
    List<Share> shares = new ArrayList<>();
    for (RuleTime each : rules) {
      PayRule rule = each.rule();
      boolean replaces = rule.effect() == PayRule.Effect.REPLACES;
      Spans time = replaces ? replace(each) : add(each);
      if (!time.isEmpty() && !rule.type().is(PayType.Known.REGULAR)) {
        boolean paid = replaces && !count.settings().wageTypeOf(rule.type()).leftOut();
        shares.add(
            new Share(
                rule.type(),
                paid
                    ? PayLine.Kind.PAID_OVERTIME
                    : replaces ? PayLine.Kind.SAVED_OVERTIME : PayLine.Kind.PREMIUM,
                rule,
                time,
                work.byDay(time),
                new long[paid ? dayCount : 0]));
      }
    }
    bookOff(shares.stream().filter(share -> share.kind() == PayLine.Kind.PAID_OVERTIME).toList());
    return shares;
  }

  /** No hour counts twice: a week's threshold leaves out what a day's rule above it has taken. */
  private Spans replace(RuleTime rule) {
    Spans time = fitting(rule, regular, rule.rule().isWeekly() ? ofWeek : work.all());
    if (!time.isEmpty()) {
      regular = regular.minus(time);
      ofWeek =
          rule.rule().isWeekly() || rule.rule().type().is(PayType.Known.REGULAR)
              ? ofWeek
              : ofWeek.minus(time);
    }
    return time;
  }

  private Spans add(RuleTime rule) {
    String group = Names.fold(rule.rule().group());
    Spans open = ofGroup.getOrDefault(group, work.all());
    Spans time = fitting(rule, open, work.all());
    if (time.isEmpty()) {
      return time;
    }
    if (!group.isEmpty()) {
      ofGroup.put(group, open.minus(time));
    }
    Spans given = givenAs.get(rule.rule().type());
    givenAs.put(rule.rule().type(), given == null ? time : given.union(time));
    return given == null ? time : time.minus(given);
  }

  private Spans fitting(RuleTime rule, Spans open, Spans counted) {
    Threshold threshold = rule.rule().threshold();
    return rule.within(
        threshold == null ? open : beyond(threshold, counted).intersection(open),
        work,
        person,
        this::seventhDays);
  }

  /** What of the counted work comes after so much of its day or week. */
  private Spans beyond(Threshold threshold, Spans counted) {
    long[] open = limits(threshold);
    if (threshold.per() == Threshold.Per.WEEK) {
      long[] ofDay = work.byDay(counted);
      for (int index = 1; index < dayCount; index++) {
        open[index] = index % WEEK == 0 ? open[index] : open[index - 1] - ofDay[index - 1];
      }
    }
    Spans found = new Spans();
    work.each(
        counted,
        (from, to, day) -> {
          long start = from + open[day - firstDay];
          found.add(
              Math.max(from, start),
              threshold.most() == 0 ? to : Math.min(to, start + threshold.most()));
          open[day - firstDay] -= to - from;
        });
    return found;
  }

  /** For each day; of a week, on its first. */
  private long[] limits(Threshold threshold) {
    long[] limits = new long[dayCount];
    long[] due =
        threshold.basis() == Threshold.Basis.PLAN
            ? count.dues().due(person, count.weeks(), stored)
            : new long[0];
    int step = threshold.per() == Threshold.Per.WEEK ? WEEK : 1;
    for (int index = 0; index < dayCount; index += step) {
      long basis =
          switch (threshold.basis()) {
            case NONE -> 0;
            case PLAN -> Arrays.stream(due, index, index + step).sum();
            case CONTRACT ->
                Arrays.stream(worked, index, index + step).sum() == 0
                    ? 0
                    : count.dues().contract(person, firstDay + index);
          };
      limits[index] = basis == Millis.NONE ? Work.UNTIMED : basis + threshold.past();
    }
    return limits;
  }

  private IntList seventhDays() {
    IntList days = new IntArrayList();
    for (int index = 0, inRow = 0; index < dayCount; index++) {
      inRow = (index % WEEK == 0 ? 0 : inRow) + (worked[index] > 0 ? 1 : 0);
      if (inRow == WEEK) {
        days.add(firstDay + index);
      }
    }
    return days;
  }

  /**
   * Paid overtime leaves the time account as far as it went there: a weekly rule's by what the week
   * has gained so far, any other's by what its day has. Overtime within the plan never reached the
   * account.
   */
  private void bookOff(List<Share> paid) {
    long[] due =
        paid.isEmpty()
            ? new long[0]
            : count
                .dues()
                .due(
                    person,
                    new DateRange(count.weeks().first(), count.days().period().last()),
                    stored);
    long gainOfWeek = 0;
    for (int index = 0; index < due.length; index++) {
      long gainOfDay = worked[index] - due[index];
      gainOfWeek = (index % WEEK == 0 ? 0 : gainOfWeek) + gainOfDay;
      for (Share share : paid) {
        long gain = Objects.requireNonNull(share.rule()).isWeekly() ? gainOfWeek : gainOfDay;
        long booked = Math.min(share.ofDay()[index], Math.max(0, gain));
        share.offAccount()[index] = booked;
        gainOfDay -= booked;
        gainOfWeek -= booked;
      }
    }
  }
}
