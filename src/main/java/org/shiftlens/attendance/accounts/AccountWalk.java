package org.shiftlens.attendance.accounts;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.time.DateRange;

/** Carries one person's accounts from month to month. */
final class AccountWalk {
  private final Accounts accounts;
  private final StaffTerms staff;
  private final int person;
  private final OwnDays own;
  private final List<AccountMonth> months = new ArrayList<>();

  AccountWalk(Accounts accounts, int person) {
    this.accounts = accounts;
    this.staff = accounts.staff();
    this.person = person;
    this.own = new OwnDays(accounts.days(), person, accounts.firstMonth(), accounts.lastMonth());
  }

  Account walk() {
    DateRange period = accounts.days().period();
    DateRange core = accounts.days().workforce().corePeriod();
    for (YearMonth month = accounts.firstMonth();
        period.dayCount() > 0 && !month.isAfter(accounts.lastMonth());
        month = month.plusMonths(1)) {
      List<Booking> bookings = accounts.bookings().of(person, month);
      boolean ofAll =
          !month.isBefore(YearMonth.from(core.first()))
              && !month.isAfter(YearMonth.from(core.last()));
      if (own.hasAny(month) || !bookings.isEmpty() || (ofAll && staff.isEmployed(person, month))) {
        DateRange whole = OwnDays.whole(month);
        DateRange counted =
            DateRange.ofDays(
                Math.max(whole.firstDay(), period.firstDay()),
                Math.min(whole.lastDay(), period.lastDay()));
        long opening =
            months.isEmpty()
                ? staff.opening(person, month)
                : months.get(months.size() - 1).time().closing();
        months.add(
            new AccountMonth(
                month,
                TimeAccount.under(
                    accounts.ceiling(),
                    opening,
                    own.total(Figure.BALANCE, month),
                    Bookings.sum(bookings)),
                vacationOn(counted.last()),
                own.sickness(counted),
                bookings));
      }
    }
    return new Account(List.copyOf(months));
  }

  private VacationAccount vacationOn(LocalDate day) {
    int year = day.getYear();
    YearMonth start = months.isEmpty() ? YearMonth.from(day) : months.get(0).month();
    double carried =
        year == start.getYear()
            ? staff.carried(person, start).orElse(0.0)
            : vacationOn(LocalDate.of(year - 1, 12, 31)).left().orElse(0);
    return new VacationAccount(
        staff.entitlement(person, year).orElse(null),
        carried,
        own.vacation(new DateRange(day.withDayOfYear(1), day)),
        own.vacation(new DateRange(day.plusDays(1), LocalDate.of(year, 12, 31))));
  }
}
