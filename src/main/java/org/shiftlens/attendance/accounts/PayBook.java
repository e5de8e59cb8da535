package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.WorkDay;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.PayCount;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.Payout;
import org.shiftlens.attendance.pay.PersonPay;
import org.shiftlens.attendance.pay.Reason;
import org.shiftlens.attendance.pay.rules.PayRule;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.pay.rules.RuleTable;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Spans;

/**
 * Everybody's pay by month: the closed ones as stored, and the open ones as the run counts them.
 */
public final class PayBook {
  private static final Texts TEXTS = Texts.of(PayBook.class);
  private static final PayType PAID_OUT = PayType.Known.PAID_OUT.type();

  private final Accounts accounts;
  private final Accounts.Open request;
  private final List<PayRule> rules;
  private final Map<Integer, List<Payout>> payouts;

  /** Whether any pay can leave a time account, so that accounts must count it. */
  private final boolean booksOff;

  private final Map<DayRows, PayCount> counts = new ConcurrentHashMap<>();
  private final Map<Integer, Map<YearMonth, List<PayLine>>> counted = new ConcurrentHashMap<>();
  private @Nullable RecordedDays recorded;

  /** A month of one holder's pay, with the differences from closed months that are booked in it. */
  public record PayMonth(YearMonth month, List<PayLine> lines, boolean closed) {}

  /** Refuses a table of rules that cannot be read. */
  PayBook(Accounts accounts, Accounts.Open request) {
    this.accounts = accounts;
    this.request = request;
    this.rules = RuleTable.read(settings().presetRules(), request.inputs().find(Slot.PAY_RULES));
    this.payouts =
        settings().payouts().stream()
            .collect(Collectors.groupingBy(payout -> accounts.holders().find(payout.person())));
    this.booksOff =
        !payouts.isEmpty()
            || rules.stream().anyMatch(rule -> rule.effect() == PayRule.Effect.REPLACES);
  }

  public PaySettings settings() {
    return request.pay();
  }

  public PayNotices notices() {
    return new PayNotices(accounts, rules, request.departments(), payouts);
  }

  /** The months in which the holder has any pay, in order. */
  public List<PayMonth> of(int holder) {
    List<History.Entry> history = accounts.history().of(holder);
    List<PayMonth> months = new ArrayList<>();
    for (History.Entry entry : history) {
      YearMonth month = entry.month().month();
      MonthFacts stored = entry.stored();
      months.add(
          new PayMonth(
              month,
              withSettled(
                  stored.lacksPay() ? counted(holder, month) : stored.pay(), history, month),
              true));
    }
    for (YearMonth month = accounts.firstOpenMonth();
        !month.isAfter(accounts.lastMonth());
        month = month.plusMonths(1)) {
      months.add(new PayMonth(month, withSettled(counted(holder, month), history, month), false));
    }
    return months.stream().filter(month -> !month.lines().isEmpty()).toList();
  }

  public List<PayLine> of(int holder, YearMonth month) {
    return of(holder).stream()
        .filter(each -> each.month().equals(month))
        .findFirst()
        .map(PayMonth::lines)
        .orElse(List.of());
  }

  /** Those that are entered for a holder. */
  public List<Payout> payouts(int holder, YearMonth month) {
    return payouts.getOrDefault(holder, List.of()).stream()
        .filter(payout -> payout.month().equals(month))
        .toList();
  }

  /**
   * Where a figure comes from. They add up to it: what a closed month has beyond the run's days is
   * one too.
   */
  public List<Reason> reasons(int holder, YearMonth month, PayType type) {
    List<Reason> reasons = new ArrayList<>();
    if (accounts.holders().isPresent(holder)) {
      reasons.addAll(count(holder, accounts.days()).reasons(type, DateRange.of(month)));
    }
    BiConsumer<Long, String> add =
        (millis, why) -> {
          if (millis != 0) {
            reasons.add(new Reason(null, millis, new Spans(0), why));
          }
        };
    payouts(holder, month).stream()
        .filter(payout -> type.equals(PAID_OUT))
        .forEach(payout -> add.accept(payout.hours().toMillis(), TEXTS.get("pay.payout")));
    for (History.Entry entry : accounts.history().of(holder)) {
      add.accept(hoursOf(type, entry.paySettledIn(month)), entry.settlementNote());
    }
    add.accept(
        hoursOf(type, of(holder, month)) - reasons.stream().mapToLong(Reason::millis).sum(),
        TEXTS.get("pay.asClosed"));
    return reasons;
  }

  /** What an open month's pay takes off the time account. */
  List<Booking> bookings(int holder, YearMonth month) {
    return booksOff ? bookings(holder, month, counted(holder, month)) : List.of();
  }

  List<Booking> bookings(int holder, YearMonth month, List<PayLine> lines) {
    return lines.stream()
        .filter(line -> !line.offAccount().isZero())
        .map(
            line ->
                new Booking(
                    accounts.holders().key(holder),
                    month.atEndOfMonth(),
                    line.offAccount().negated(),
                    line.kind() == PayLine.Kind.PAYOUT
                        ? line.type().label()
                        : TEXTS.get("pay.booking", line.type().label())))
        .toList();
  }

  /** Empty for somebody whom only closed months name. */
  Optional<PersonPay> recount(int holder, DayRows days) {
    return accounts.holders().isPresent(holder)
        ? Optional.of(count(holder, days))
        : Optional.empty();
  }

  /** With the payouts that are entered in the place of any that the lines have. */
  List<PayLine> withPayouts(List<PayLine> lines, int holder, YearMonth month) {
    List<PayLine> all = new ArrayList<>(lines);
    if (!all.removeIf(line -> line.kind() == PayLine.Kind.PAYOUT) && payouts.isEmpty()) {
      return lines;
    }
    for (Payout payout : payouts(holder, month)) {
      all.add(new PayLine(PAID_OUT, PayLine.Kind.PAYOUT, payout.hours(), payout.hours()));
    }
    return PayLine.sum(all.stream());
  }

  static long hoursOf(PayType type, List<PayLine> lines) {
    return lines.stream()
        .filter(line -> line.type().equals(type))
        .mapToLong(line -> line.hours().toMillis())
        .sum();
  }

  private List<PayLine> counted(int holder, YearMonth month) {
    Map<YearMonth, List<PayLine>> own = counted.get(holder);
    if (own == null) {
      own = new HashMap<>();
      if (accounts.holders().isPresent(holder)) {
        PersonPay pay = count(holder, accounts.days());
        for (YearMonth each : accounts.days().period().months()) {
          own.put(each, pay.lines(DateRange.of(each)));
        }
      }
      counted.put(holder, own);
    }
    return withPayouts(own.getOrDefault(month, List.of()), holder, month);
  }

  private PersonPay count(int person, DayRows days) {
    List<WorkDay> stored =
        accounts.history().of(person).stream()
            .filter(entry -> !recorded().hold(entry.month()))
            .flatMap(entry -> entry.accepted().lastWeek().stream())
            .toList();
    int first = rules.isEmpty() ? 0 : recorded().first();
    return counts
        .computeIfAbsent(
            days, same -> new PayCount(days, request.departments(), rules, settings(), first))
        .of(person, stored);
  }

  private static List<PayLine> withSettled(
      List<PayLine> lines, List<History.Entry> history, YearMonth month) {
    return history.isEmpty()
        ? lines
        : PayLine.sum(
            Stream.concat(
                lines.stream(),
                history.stream().flatMap(entry -> entry.paySettledIn(month).stream())));
  }

  synchronized RecordedDays recorded() {
    if (recorded == null) {
      recorded = new RecordedDays(accounts.days().workforce());
    }
    return recorded;
  }
}
