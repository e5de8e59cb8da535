package org.shiftlens.attendance.totals;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Measure;
import org.shiftlens.attendance.accounts.Account;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Days;
import org.shiftlens.attendance.accounts.Sickness;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Column;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.DateRange;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/** The lists of time accounts, vacation and sickness. */
final class AccountList {
  /** A row, with the days that it tells of. */
  private record Row<T>(int person, DateRange days, T figures) {}

  private final DayRows days;
  private final Accounts accounts;
  private final int[] people;
  private final ListBy by;

  private AccountList(DayRows days, Accounts accounts, int[] people, ListBy by) {
    this.days = days;
    this.accounts = accounts;
    this.people = people;
    this.by = by;
  }

  /** Of these people alone. */
  static Listing of(DayRows days, Accounts accounts, int[] people, ListBy by, Progress progress) {
    Chunks.ofGroups(people.length)
        .run(
            progress,
            (chunk, first, end) ->
                IntStream.range(first, end).forEach(at -> accounts.of(people[at])));
    AccountList list = new AccountList(days, accounts, people, by);
    return switch (by) {
      case ACCOUNT -> list.time();
      case VACATION -> list.vacation();
      default -> list.sickness();
    };
  }

  private Listing time() {
    List<Row<AccountMonth>> rows =
        rows(
            Account::months,
            own -> new DateRange(own.month().atDay(1), own.month().atEndOfMonth()));
    return listing(
        rows,
        start(rows)
            .add(AccountHeading.MONTH, Columns.texts(rows, row -> row.figures().month().toString()))
            .add(AccountHeading.OPENING, hours(rows, own -> own.time().opening()))
            .add(AccountHeading.BALANCE, hours(rows, own -> own.time().balance()))
            .add(AccountHeading.BOOKED, hours(rows, own -> own.time().booked()))
            .add(AccountHeading.OVER_CEILING, hours(rows, own -> own.time().overCeiling()))
            .add(AccountHeading.CLOSING, hours(rows, own -> own.time().closing())));
  }

  private Listing vacation() {
    List<Row<AccountMonth>> rows =
        rows(
            Account::years,
            own -> new DateRange(own.month().withMonth(1).atDay(1), own.month().atEndOfMonth()));
    return listing(
        rows,
        start(rows)
            .add(
                AccountHeading.YEAR,
                Columns.texts(rows, row -> Integer.toString(row.figures().month().getYear())))
            .add(
                AccountHeading.ENTITLEMENT,
                numbers(
                    rows,
                    own -> Objects.requireNonNullElse(own.vacation().entitlement(), Double.NaN)))
            .add(AccountHeading.CARRIED, numbers(rows, own -> own.vacation().carried()))
            .add(AccountHeading.TAKEN, numbers(rows, own -> own.vacation().taken()))
            .add(AccountHeading.AHEAD, numbers(rows, own -> own.vacation().ahead()))
            .add(
                AccountHeading.LEFT,
                numbers(rows, own -> own.vacation().left().orElse(Double.NaN))));
  }

  private Listing sickness() {
    List<Row<Sickness>> rows =
        rows(
            account ->
                account.months().isEmpty()
                    ? List.of()
                    : List.of(account.sicknessUpTo(accounts.lastMonth())),
            any -> days.period());
    return listing(
        rows,
        start(rows)
            .add(AccountHeading.DAYS, numbers(rows, Sickness::days))
            .add(AccountHeading.SPELLS, numbers(rows, Sickness::spells))
            .add(AccountHeading.BRADFORD, numbers(rows, Sickness::bradford)));
  }

  private <T> List<Row<T>> rows(Function<Account, List<T>> figures, Function<T, DateRange> daysOf) {
    return IntStream.of(people)
        .boxed()
        .flatMap(
            person ->
                figures.apply(accounts.of(person)).stream()
                    .map(own -> new Row<>(person, daysOf.apply(own), own)))
        .toList();
  }

  private <T> Table.Builder start(List<Row<T>> rows) {
    return Columns.startWithPerson(
        by.label(), days.people(), rows.stream().mapToInt(Row::person).toArray());
  }

  private <T> Listing listing(List<Row<T>> rows, Table.Builder table) {
    int[] firstDayRows = new int[rows.size()];
    int[] rowOfDay = new int[days.size()];
    Arrays.fill(rowOfDay, -1);
    for (int at = 0; at < rows.size(); at++) {
      Row<T> row = rows.get(at);
      int first = days.firstRowFrom(row.person(), row.days().firstDay());
      int end = Math.max(first, days.firstRowFrom(row.person(), row.days().lastDay() + 1));
      firstDayRows[at] = first < end ? first : -1;
      Arrays.fill(rowOfDay, first, end, at);
    }
    return new Listing(
        table.build(),
        row -> firstDayRows[row],
        day -> rowOfDay[day],
        row -> rows.get(row).person());
  }

  private static <T> Column hours(List<Row<T>> rows, ToLongFunction<T> millis) {
    return Measure.Unit.HOURS.column(rows.stream().map(Row::figures).mapToLong(millis).toArray());
  }

  private static <T> Column numbers(List<Row<T>> rows, ToDoubleFunction<T> value) {
    return new NumberColumn(
        rows.stream().map(Row::figures).mapToDouble(value).map(Days::shown).toArray());
  }
}
