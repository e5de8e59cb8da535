package org.shiftlens.attendance.totals;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.attendance.accounts.Account;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Difference;
import org.shiftlens.attendance.accounts.Sickness;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.AccountRows.Row;
import org.shiftlens.table.Cell;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * The lists of time accounts, vacation and sickness, of differences from closed months, and of pay.
 */
record AccountList(DayRows days, Accounts accounts, int[] holders, ListBy by) {
  Listing build(Progress progress) {
    return switch (by) {
      case ACCOUNT -> time(progress);
      case VACATION -> vacation(progress);
      case DIFFERENCE -> differences(progress);
      case PAY -> pay(progress);
      default -> sickness(progress);
    };
  }

  private Listing time(Progress progress) {
    return ofAccounts(Account::months, own -> DateRange.of(own.month()), progress)
        .labels(AccountHeading.MONTH, AccountMonth::month, YearMonth::toString)
        .hours(AccountHeading.OPENING, own -> own.time().opening())
        .hours(AccountHeading.BALANCE, own -> own.time().balance())
        .hours(AccountHeading.BOOKED, own -> own.time().booked())
        .hours(AccountHeading.OVER_CEILING, own -> own.time().overCeiling())
        .hours(AccountHeading.CLOSING, own -> own.time().closing())
        .cells(
            AccountHeading.CLOSED_ON,
            ifClosed(closed -> Columns.date((int) closed.on().toEpochDay())))
        .cells(AccountHeading.CLOSED_BY, ifClosed(closed -> Cell.ofText(closed.by())))
        .build();
  }

  private Listing pay(Progress progress) {
    return start(
            PayRow.of(accounts.pay(), holders, progress).stream()
                .map(row -> new Row<>(row.holder(), DateRange.of(row.month()), row)))
        .labels(AccountHeading.MONTH, PayRow::month, YearMonth::toString)
        .labels(AccountHeading.PAY_TYPE, row -> row.line().type(), PayType::label)
        .hours(AccountHeading.HOURS, row -> row.line().hours().toMillis())
        .labels(AccountHeading.KIND, row -> row.line().kind(), PayLine.Kind::label)
        .hours(
            AccountHeading.OFF_ACCOUNT,
            row ->
                row.line().offAccount().isZero() ? Millis.NONE : row.line().offAccount().toMillis())
        .build();
  }

  private Listing vacation(Progress progress) {
    return ofAccounts(
            Account::years,
            own -> new DateRange(own.month().withMonth(1).atDay(1), own.month().atEndOfMonth()),
            progress)
        .labels(AccountHeading.YEAR, own -> own.month().getYear(), String::valueOf)
        .numbers(
            AccountHeading.ENTITLEMENT,
            own -> Objects.requireNonNullElse(own.vacation().entitlement(), Double.NaN))
        .numbers(AccountHeading.CARRIED, own -> own.vacation().carried())
        .numbers(AccountHeading.TAKEN, own -> own.vacation().taken())
        .numbers(AccountHeading.AHEAD, own -> own.vacation().ahead())
        .numbers(AccountHeading.LEFT, own -> own.vacation().left().orElse(Double.NaN))
        .build();
  }

  private Listing sickness(Progress progress) {
    Function<Account, List<Sickness>> latest =
        own -> own.months().isEmpty() ? List.of() : List.of(own.sicknessUpTo(accounts.lastMonth()));
    return ofAccounts(latest, any -> days.period(), progress)
        .numbers(AccountHeading.DAYS, Sickness::days)
        .numbers(AccountHeading.SPELLS, Sickness::spells)
        .numbers(AccountHeading.BRADFORD, Sickness::bradford)
        .build();
  }

  private Listing differences(Progress progress) {
    BitSet listed = ChosenRows.setOf(IntStream.of(holders));
    List<Difference> all = listed.isEmpty() ? List.of() : accounts.differences(progress).all();
    return start(
            all.stream()
                .filter(each -> listed.get(each.holder()))
                .map(each -> new Row<>(each.holder(), DateRange.of(each.month()), each)))
        .labels(AccountHeading.MONTH, Difference::month, YearMonth::toString)
        .cells(AccountHeading.FIGURE, each -> Cell.ofText(each.label()))
        .hours(AccountHeading.HOURS_CLOSED, each -> inHours(each, each.closed()))
        .hours(AccountHeading.HOURS_NOW, each -> inHours(each, each.now()))
        .hours(AccountHeading.HOURS_DIFFERENCE, each -> inHours(each, each.now() - each.closed()))
        .numbers(AccountHeading.DAYS_CLOSED, each -> inDays(each, each.closed()))
        .numbers(AccountHeading.DAYS_NOW, each -> inDays(each, each.now()))
        .numbers(AccountHeading.DAYS_DIFFERENCE, each -> inDays(each, each.now() - each.closed()))
        .build();
  }

  private <T> AccountRows<T> ofAccounts(
      Function<Account, List<T>> figures, Function<T, DateRange> daysOf, Progress progress) {
    List<Account> all = Chunks.map(holders.length, progress, at -> accounts.of(holders[at]));
    List<Row<T>> rows = new ArrayList<>();
    for (int at = 0; at < holders.length; at++) {
      for (T own : figures.apply(all.get(at))) {
        rows.add(new Row<>(holders[at], daysOf.apply(own), own));
      }
    }
    return start(rows.stream());
  }

  private <T> AccountRows<T> start(Stream<Row<T>> rows) {
    return new AccountRows<>(by.label(), days, accounts.holders(), rows.toList());
  }

  private static Function<AccountMonth, Cell> ifClosed(Function<Signature, Cell> cell) {
    return own -> own.closed() == null ? Cell.empty() : cell.apply(own.closed());
  }

  private static long inHours(Difference difference, double value) {
    return difference.what().inHours() ? Math.round(value) : Millis.NONE;
  }

  private static double inDays(Difference difference, double value) {
    return difference.what().inHours() ? Double.NaN : value;
  }
}
