package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.MonthFacts;
import org.shiftlens.attendance.closed.Settlement;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.time.DateRange;

/**
 * Carries one holder's accounts from month to month: the closed ones as stored, and on from there.
 */
final class AccountWalk {
  private final Accounts accounts;
  private final StaffTerms staff;
  private final int holder;
  private final OwnDays own;
  private final List<History.Entry> history;
  private final List<AccountMonth> months = new ArrayList<>();

  /** The holder's last closed month, if any. */
  private final @Nullable AccountMonth base;

  AccountWalk(Accounts accounts, int holder) {
    this.accounts = accounts;
    this.staff = accounts.staff();
    this.holder = holder;
    this.own = accounts.daysOf(holder);
    this.history = accounts.history().of(holder);
    for (History.Entry entry : history) {
      ClosedAccount stored = entry.account();
      if (stored != null) {
        YearMonth month = entry.month().month();
        months.add(
            new AccountMonth(
                month,
                stored.time(),
                stored.vacation(),
                entry.accepted().sickness(),
                withSettlements(
                    stored.facts().bookings(),
                    accounts.pay().bookings(holder, month, stored.facts().pay()),
                    month),
                entry.month().closed()));
      }
    }
    this.base = months.isEmpty() ? null : months.get(months.size() - 1);
  }

  Account walk() {
    DateRange period = accounts.days().period();
    // Before anything is closed, a period that starts within a month starts sickness there too.
    walk(
        period.dayCount() > 0 || !history.isEmpty()
            ? accounts.lastMonth()
            : accounts.firstOpenMonth().minusMonths(1),
        history.isEmpty() ? period.first() : accounts.firstOpenMonth().atDay(1),
        period.last());
    return new Account(
        List.copyOf(months),
        IntStream.range(0, months.size())
            .filter(
                at ->
                    at + 1 == months.size()
                        || months.get(at + 1).month().getYear() != months.get(at).month().getYear())
            .mapToObj(months::get)
            .map(this::asItStandsNow)
            .toList());
  }

  /** What is stored of the holder when the month is closed; empty if they have no account in it. */
  Optional<ClosedAccount> close(YearMonth month, DayRows counted) {
    walk(month, accounts.firstOpenMonth().atDay(1), month.atEndOfMonth());
    AccountMonth last =
        months.stream().filter(each -> each.month().equals(month)).findFirst().orElse(null);
    if (last == null) {
      return Optional.empty();
    }
    YearMonth first = months.get(0).month();
    MonthFacts.Outset start =
        base != null
            ? null
            : new MonthFacts.Outset(
                Duration.ofMillis(staff.opening(holder, first).orElse(0L)),
                staff.carried(holder, first).orElse(0.0));
    MonthFacts facts = accounts.factsOf(holder, own, counted, month);
    TimeAccount time =
        TimeAccount.under(
            accounts.settings().ceiling(),
            last.time().opening(),
            facts.total(Figure.BALANCE),
            facts.booked() + Booking.sum(settledIn(month)));
    return Optional.of(
        new ClosedAccount(
            accounts.holders().key(holder),
            Duration.ofMillis(time.opening()),
            Duration.ofMillis(time.booked()),
            last.vacation(),
            facts.with(start, time.overCeiling()),
            own.nights(month),
            CutShifts.of(counted, holder, month)));
  }

  /**
   * Through the open months up to the last one. Sickness counts between the two days, and vacation
   * is taken up to the second.
   */
  private void walk(YearMonth last, LocalDate from, LocalDate until) {
    for (YearMonth month = accounts.firstOpenMonth();
        !month.isAfter(last);
        month = month.plusMonths(1)) {
      DateRange whole = DateRange.of(month);
      List<Booking> bookings =
          withSettlements(
              accounts.bookings().of(holder, month), accounts.pay().bookings(holder, month), month);
      boolean due =
          accounts.holders().isPresent(holder)
              && whole.within(accounts.period()).isPresent()
              && staff.isEmployed(holder, month);
      if (due
          || own.rows(whole).findAny().isPresent()
          || !bookings.isEmpty()
          || settlementsIn(whole).findAny().isPresent()) {
        DateRange counted =
            new DateRange(
                Collections.max(List.of(from, whole.first())),
                Collections.min(List.of(until, whole.last())));
        long opening =
            months.isEmpty()
                ? staff.opening(holder, month).orElse(0L)
                : months.get(months.size() - 1).time().closing();
        months.add(
            new AccountMonth(
                month,
                TimeAccount.under(
                    accounts.settings().ceiling(),
                    opening,
                    own.total(Figure.BALANCE, whole),
                    Booking.sum(bookings)),
                vacationOn(counted.last(), month),
                own.sickness(counted),
                bookings,
                null));
      }
    }
  }

  /** In a year that is still open, leave may have been approved since the month was closed. */
  private AccountMonth asItStandsNow(AccountMonth last) {
    return last.closed() == null
            || last.month().getYear() < accounts.firstOpenMonth().getYear()
            || !accounts.holders().isPresent(holder)
        ? last
        : new AccountMonth(
            last.month(),
            last.time(),
            vacationOn(last.month().atEndOfMonth(), last.month()),
            last.sickness(),
            last.bookings(),
            last.closed());
  }

  /** The year of a month, with what is taken by a day. */
  private VacationAccount vacationOn(LocalDate day, YearMonth month) {
    int year = month.getYear();
    YearMonth start = months.isEmpty() ? month : months.get(0).month();
    LocalDate newYear = LocalDate.of(year, 1, 1);
    LocalDate open =
        history.isEmpty()
            ? newYear
            : Collections.max(List.of(newYear, accounts.firstOpenMonth().atDay(1)));
    VacationAccount before =
        base != null && base.month().getYear() == year
            ? base.vacation()
            : new VacationAccount(
                null,
                year == start.getYear()
                    ? staff.carried(holder, start).orElse(0.0)
                    : leftAfter(year - 1),
                0,
                0);
    List<Settlement> settled = settlementsIn(new DateRange(open, month.atEndOfMonth())).toList();
    return new VacationAccount(
        staff.entitlement(holder, year).orElse(before.entitlement()),
        Days.exact(before.carried() + settled.stream().mapToDouble(Settlement::carried).sum()),
        Days.exact(
            before.taken()
                + own.vacation(new DateRange(open, day))
                + settled.stream().mapToDouble(Settlement::taken).sum()),
        own.vacation(
            new DateRange(
                Collections.max(List.of(open, day.plusDays(1))), LocalDate.of(year, 12, 31))));
  }

  private double leftAfter(int year) {
    YearMonth december = YearMonth.of(year, 12);
    return (base != null && base.month().equals(december)
            ? base.vacation()
            : vacationOn(december.atEndOfMonth(), december))
        .left()
        .orElse(0);
  }

  private Stream<Settlement> settlementsIn(DateRange months) {
    return history.stream()
        .flatMap(entry -> entry.settlements().stream())
        .filter(each -> DateRange.of(each.bookedIn()).within(months).isPresent());
  }

  private List<Booking> withSettlements(
      List<Booking> bookings, List<Booking> paid, YearMonth month) {
    return Stream.of(settledIn(month), bookings, paid).flatMap(List::stream).toList();
  }

  /** The hours of the differences that are booked in a month. */
  private List<Booking> settledIn(YearMonth month) {
    List<Booking> settled = new ArrayList<>();
    for (History.Entry entry : history) {
      for (Settlement each : entry.settlements()) {
        if (each.bookedIn().equals(month) && !each.hours().isZero()) {
          settled.add(
              new Booking(each.person(), month.atDay(1), each.hours(), entry.settlementNote()));
        }
      }
    }
    return settled;
  }
}
