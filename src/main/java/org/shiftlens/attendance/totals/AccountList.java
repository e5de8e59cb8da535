package org.shiftlens.attendance.totals;

import java.time.YearMonth;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.shiftlens.analysis.ChosenRows;
import org.shiftlens.analysis.Measure;
import org.shiftlens.attendance.accounts.Account;
import org.shiftlens.attendance.accounts.AccountMonth;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Days;
import org.shiftlens.attendance.accounts.Difference;
import org.shiftlens.attendance.accounts.Sickness;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Column;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Stamps;
import org.shiftlens.work.Chunks;
import org.shiftlens.work.Progress;

/**
 * The lists of time accounts, vacation and sickness, of differences from closed months, and of pay.
 */
final class AccountList {
  /** A row, with the days that it tells of. */
  private record Row<T>(int holder, DateRange days, T figures) {}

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

  /** Of these people alone. A list of all of them also has those whom only closed months name. */
  static Listing of(
      DayRows days, Accounts accounts, int[] people, boolean ofAll, ListBy by, Progress progress) {
    int[] holders = ofAll ? IntStream.range(0, accounts.holders().count()).toArray() : people;
    AccountList list = new AccountList(days, accounts, holders, by);
    if (by == ListBy.DIFFERENCE) {
      return list.differences(
          holders.length == 0 ? List.of() : accounts.differences(progress).all());
    }
    if (by == ListBy.PAY) {
      return list.pay(PayRow.of(accounts.pay(), holders, progress));
    }
    Chunks.ofGroups(holders.length)
        .run(
            progress,
            (chunk, first, end) ->
                IntStream.range(first, end).forEach(at -> accounts.of(holders[at])));
    return switch (by) {
      case ACCOUNT -> list.time();
      case VACATION -> list.vacation();
      default -> list.sickness();
    };
  }

  private Listing time() {
    List<Row<AccountMonth>> rows = rows(Account::months, own -> DateRange.of(own.month()));
    return listing(
        rows,
        start(rows)
            .add(AccountHeading.MONTH, Columns.texts(rows, row -> row.figures().month().toString()))
            .add(AccountHeading.OPENING, hours(rows, own -> own.time().opening()))
            .add(AccountHeading.BALANCE, hours(rows, own -> own.time().balance()))
            .add(AccountHeading.BOOKED, hours(rows, own -> own.time().booked()))
            .add(AccountHeading.OVER_CEILING, hours(rows, own -> own.time().overCeiling()))
            .add(AccountHeading.CLOSING, hours(rows, own -> own.time().closing()))
            .add(
                AccountHeading.CLOSED_ON,
                signatures(
                    rows, closed -> Cell.ofStamp(Stamps.date((int) closed.on().toEpochDay()))))
            .add(AccountHeading.CLOSED_BY, signatures(rows, closed -> Cell.ofText(closed.by()))));
  }

  private Listing pay(List<PayRow> lines) {
    List<Row<PayRow>> rows =
        lines.stream()
            .map(line -> new Row<>(line.holder(), DateRange.of(line.month()), line))
            .toList();
    return listing(
        rows,
        start(rows)
            .add(AccountHeading.MONTH, Columns.labels(lines, PayRow::month, YearMonth::toString))
            .add(
                AccountHeading.PAY_TYPE,
                Columns.labels(lines, row -> row.line().type(), PayType::label))
            .add(AccountHeading.HOURS, hours(rows, row -> row.line().hours().toMillis()))
            .add(
                AccountHeading.KIND,
                Columns.labels(lines, row -> row.line().kind(), PayLine.Kind::label))
            .add(
                AccountHeading.OFF_ACCOUNT,
                hours(
                    rows,
                    row ->
                        row.line().offAccount().isZero()
                            ? Millis.NONE
                            : row.line().offAccount().toMillis())));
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

  private Listing differences(List<Difference> all) {
    BitSet listed = ChosenRows.setOf(IntStream.of(people));
    List<Row<Difference>> rows =
        all.stream()
            .filter(each -> listed.get(each.holder()))
            .map(each -> new Row<>(each.holder(), DateRange.of(each.month()), each))
            .toList();
    Function<ToDoubleFunction<Difference>, Column> inHours =
        value ->
            hours(
                rows,
                each ->
                    each.what().inHours() ? Math.round(value.applyAsDouble(each)) : Millis.NONE);
    Function<ToDoubleFunction<Difference>, Column> inDays =
        value ->
            numbers(rows, each -> each.what().inHours() ? Double.NaN : value.applyAsDouble(each));
    return listing(
        rows,
        start(rows)
            .add(AccountHeading.MONTH, Columns.texts(rows, row -> row.figures().month().toString()))
            .add(AccountHeading.FIGURE, Columns.texts(rows, row -> row.figures().label()))
            .add(AccountHeading.HOURS_CLOSED, inHours.apply(Difference::closed))
            .add(AccountHeading.HOURS_NOW, inHours.apply(Difference::now))
            .add(AccountHeading.HOURS_DIFFERENCE, inHours.apply(each -> each.now() - each.closed()))
            .add(AccountHeading.DAYS_CLOSED, inDays.apply(Difference::closed))
            .add(AccountHeading.DAYS_NOW, inDays.apply(Difference::now))
            .add(AccountHeading.DAYS_DIFFERENCE, inDays.apply(each -> each.now() - each.closed())));
  }

  private static Column signatures(List<Row<AccountMonth>> rows, Function<Signature, Cell> cell) {
    return CodedColumn.of(
        rows.stream()
            .map(row -> Optional.ofNullable(row.figures().closed()).map(cell).orElse(Cell.empty()))
            .toList());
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

  /** A closed month may have named somebody by more or fewer columns than there are now. */
  private <T> Table.Builder start(List<Row<T>> rows) {
    Table.Builder table = new Table.Builder(by.label());
    List<String> headers = days.people().headers();
    int[] holders = rows.stream().mapToInt(Row::holder).toArray();
    for (int each = 0; each < headers.size(); each++) {
      int index = each;
      Column present =
          days.people().column(index, IntStream.range(0, days.people().count()).toArray());
      table.add(
          headers.get(index),
          Columns.coded(
              holders.length,
              row -> holders[row],
              holder -> {
                List<String> key = accounts.holders().key(holder);
                return holder < present.size()
                    ? present.cell(holder)
                    : Cell.ofText(
                        key.size() == headers.size()
                            ? key.get(index)
                            : index == headers.size() - 1 ? String.join(" · ", key) : "");
              }));
    }
    return table;
  }

  private <T> Listing listing(List<Row<T>> rows, Table.Builder table) {
    int[] firstDayRows = new int[rows.size()];
    int[] rowOfDay = new int[days.size()];
    Arrays.fill(rowOfDay, -1);
    for (int at = 0; at < rows.size(); at++) {
      Row<T> row = rows.get(at);
      int person = personOf(row);
      int first = person < 0 ? 0 : days.firstRowFrom(person, row.days().firstDay());
      int end =
          person < 0 ? 0 : Math.max(first, days.firstRowFrom(person, row.days().lastDay() + 1));
      firstDayRows[at] = first < end ? first : -1;
      Arrays.fill(rowOfDay, first, end, at);
    }
    return new Listing(
        table.build(),
        row -> firstDayRows[row],
        day -> rowOfDay[day],
        row -> personOf(rows.get(row)));
  }

  private int personOf(Row<?> row) {
    return accounts.holders().isPresent(row.holder()) ? row.holder() : -1;
  }

  private static <T> Column hours(List<Row<T>> rows, ToLongFunction<T> millis) {
    return Measure.Unit.HOURS.column(rows.stream().map(Row::figures).mapToLong(millis).toArray());
  }

  private static <T> Column numbers(List<Row<T>> rows, ToDoubleFunction<T> value) {
    return new NumberColumn(
        rows.stream().map(Row::figures).mapToDouble(value).map(Days::shown).toArray());
  }
}
