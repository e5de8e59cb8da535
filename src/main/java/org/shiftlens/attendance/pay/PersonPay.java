package org.shiftlens.attendance.pay;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.WorkDay;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.schedule.Weekdays;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Spans;

/** One person's hours by pay type and day. For one thread. */
public final class PersonPay {
  private static final Texts TEXTS = Texts.of(PersonPay.class);
  private static final PayType REGULAR = PayType.Known.REGULAR.type();
  private static final PayType PAID_HOLIDAY = PayType.Known.PAID_HOLIDAY.type();
  private static final Map<Figure, PayType> OF_LEAVE =
      Map.of(
          Figure.VACATION,
          PayType.Known.VACATION.type(),
          Figure.SICKNESS,
          PayType.Known.SICKNESS.type(),
          Figure.PAID_LEAVE,
          PayType.Known.PAID_LEAVE.type(),
          Figure.UNPAID_LEAVE,
          PayType.Known.UNPAID_LEAVE.type(),
          Figure.FROM_ACCOUNT,
          PayType.Known.FROM_ACCOUNT.type());

  private final PayCount count;
  private final DayRows days;
  private final int person;
  private final List<WorkDay> stored;
  private final int firstDay;
  private final boolean hasRules;
  private final List<Share> shares = new ArrayList<>();
  private @Nullable Work work;

  PersonPay(PayCount count, int person, List<RuleTime> rules, List<WorkDay> stored) {
    this.count = count;
    this.days = count.days();
    this.person = person;
    this.stored = stored;
    this.firstDay = count.weeks().firstDay();
    this.hasRules = !rules.isEmpty();
    if (hasRules) {
      shares.addAll(new RuleWalk(count, person, work(), stored).shares(rules));
    }
    long[] regular =
        hasRules
            ? work().byDay(work().all())
            : ofRows(row -> days.get(Figure.WORKED, row) - days.get(Figure.NOT_COUNTED, row));
    overtime()
        .forEach(share -> Arrays.setAll(regular, index -> regular[index] - share.ofDay()[index]));
    shares.add(Share.ofDays(REGULAR, PayLine.Kind.WORK, regular));
    long[] freed = new long[regular.length];
    IntStream.of(count.holidays())
        .forEach(day -> freed[day - firstDay] = count.dues().freedBy(day, person));
    shares.add(Share.ofDays(PAID_HOLIDAY, PayLine.Kind.TIME_OFF, freed));
    OF_LEAVE.forEach(
        (figure, type) -> {
          if (days.hasAny(figure, person)) {
            shares.add(
                Share.ofDays(type, PayLine.Kind.TIME_OFF, ofRows(row -> days.get(figure, row))));
          }
        });
  }

  /** Of those of the days that lie in the period. */
  public List<PayLine> lines(DateRange range) {
    int[] indexes = inPeriod(range);
    List<PayLine> lines = new ArrayList<>();
    for (Share share : shares) {
      long hours = 0;
      long offAccount = 0;
      for (int index : indexes) {
        hours += share.ofDay()[index];
        offAccount += share.offAccountOn(index);
      }
      lines.add(share.line(hours, offAccount));
    }
    return PayLine.sum(lines.stream());
  }

  /**
   * Of the work that counts on those days and lies after an instant, as the rest of a night does.
   */
  public List<PayLine> linesAfter(long instant, DateRange range) {
    List<PayLine> lines = new ArrayList<>();
    for (Share share : shares) {
      long[] late = work().byDay(timeOf(share).between(instant, Work.UNTIMED));
      for (int index : inPeriod(range)) {
        lines.add(share.line(late[index], Math.min(late[index], share.offAccountOn(index))));
      }
    }
    return PayLine.sum(lines.stream());
  }

  /** The days of the month's last week, if the person has any rule that may need them. */
  public List<WorkDay> lastWeek(YearMonth month) {
    if (!hasRules) {
      return List.of();
    }
    int last = DateRange.of(month).lastDay();
    long[] due = count.dues().due(person, count.weeks(), stored);
    return DateRange.ofDays(Weekdays.startOfWeek(last, days.weekStart()), last)
        .within(count.weeks())
        .stream()
        .flatMap(
            week ->
                IntStream.rangeClosed(week.firstDay(), week.lastDay())
                    .mapToObj(day -> work().toStore(day, due[day - firstDay])))
        .toList();
  }

  /** One for each day and rule, in order of time. They add up to the type's {@link #lines}. */
  public List<Reason> reasons(PayType type, DateRange range) {
    List<Reason> reasons = new ArrayList<>();
    for (Share share : shares.stream().filter(each -> each.type().equals(type)).toList()) {
      Spans time = timeOf(share);
      for (int index : inPeriod(range)) {
        int day = firstDay + index;
        if (share.ofDay()[index] != 0) {
          Spans own = work().on(each -> each == day, time).between(Long.MIN_VALUE, Work.UNTIMED);
          reasons.add(
              new Reason(LocalDate.ofEpochDay(day), share.ofDay()[index], own, why(share, day)));
        }
      }
    }
    reasons.sort(
        Comparator.comparing((Reason reason) -> Objects.requireNonNull(reason.date()))
            .thenComparingLong(
                reason -> reason.time().isEmpty() ? Long.MAX_VALUE : reason.time().from(0)));
    return reasons;
  }

  private String why(Share share, int day) {
    if (share.rule() != null) {
      return share.rule().describe();
    }
    if (share.kind() == PayLine.Kind.WORK) {
      return TEXTS.get("why.regular");
    }
    boolean holiday = share.type().equals(PAID_HOLIDAY);
    String name = holiday ? days.workforce().sheet().schedule().holidays().nameOf(day) : "";
    return TEXTS.get(holiday ? "why.holiday" : "why.leave")
        + (name.isEmpty() ? "" : " (" + name + ")");
  }

  private Spans timeOf(Share share) {
    return share.kind() == PayLine.Kind.WORK
        ? overtime().map(Share::time).reduce(work().all(), Spans::minus)
        : share.time();
  }

  private Stream<Share> overtime() {
    return shares.stream().filter(share -> share.kind().isOvertime());
  }

  /** The places, among a share's days, of those of a range that lie in the period. */
  private int[] inPeriod(DateRange range) {
    return IntStream.rangeClosed(
            Math.max(range.firstDay(), days.period().firstDay()) - firstDay,
            Math.min(range.lastDay(), days.period().lastDay()) - firstDay)
        .toArray();
  }

  private long[] ofRows(IntToLongFunction figure) {
    long[] ofDay = new long[count.weeks().dayCount()];
    for (int row = days.firstRow(person); row < days.firstRow(person + 1); row++) {
      ofDay[days.day(row) - firstDay] = figure.applyAsLong(row);
    }
    return ofDay;
  }

  private Work work() {
    if (work == null) {
      work = new Work(days, count.weeks(), person, stored);
    }
    return work;
  }
}
