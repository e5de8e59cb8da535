package org.shiftlens.attendance.totals;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Measure;
import org.shiftlens.attendance.accounts.Days;
import org.shiftlens.attendance.accounts.Holders;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Column;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.Table;
import org.shiftlens.time.DateRange;

/** Builds a list whose rows each tell of one holder's figures on some days. */
final class AccountRows<T> {
  /** A row, with the days that it tells of. */
  record Row<T>(int holder, DateRange days, T figures) {}

  private final DayRows days;
  private final Holders holders;
  private final List<Row<T>> rows;
  private final List<T> figures;
  private final Table.Builder table;

  /** It starts with the person columns. */
  AccountRows(String name, DayRows days, Holders holders, List<Row<T>> rows) {
    this.days = days;
    this.holders = holders;
    this.rows = rows;
    this.figures = rows.stream().map(Row::figures).toList();
    this.table = new Table.Builder(name);
    List<String> headers = days.people().headers();
    for (int index = 0; index < headers.size(); index++) {
      table.add(headers.get(index), personColumn(index, headers.size()));
    }
  }

  /** For values of which there are few. */
  <V> AccountRows<T> labels(AccountHeading id, Function<T, V> value, Function<V, String> label) {
    return add(id, Columns.labels(figures, value, label));
  }

  AccountRows<T> cells(AccountHeading id, Function<T, Cell> cell) {
    return add(id, Columns.cells(figures, cell));
  }

  AccountRows<T> hours(AccountHeading id, ToLongFunction<T> millis) {
    return add(id, Measure.Unit.HOURS.column(figures.stream().mapToLong(millis).toArray()));
  }

  AccountRows<T> numbers(AccountHeading id, ToDoubleFunction<T> value) {
    return add(
        id, new NumberColumn(figures.stream().mapToDouble(value).map(Days::shown).toArray()));
  }

  Listing build() {
    int[] firstDayRows = new int[rows.size()];
    int[] rowOfDay = new int[days.size()];
    Arrays.fill(rowOfDay, -1);
    for (int at = 0; at < rows.size(); at++) {
      int[] own =
          personOf(at) < 0 ? new int[0] : days.rows(personOf(at), rows.get(at).days()).toArray();
      firstDayRows[at] = own.length > 0 ? own[0] : -1;
      for (int day : own) {
        rowOfDay[day] = at;
      }
    }
    return new Listing(
        table.build(), row -> firstDayRows[row], day -> rowOfDay[day], this::personOf);
  }

  private AccountRows<T> add(AccountHeading id, Column column) {
    table.add(id, column);
    return this;
  }

  /** A closed month may have named somebody by more or fewer columns than there are now. */
  private Column personColumn(int index, int columns) {
    Column present =
        days.people().column(index, IntStream.range(0, days.people().count()).toArray());
    return Columns.coded(
        rows.size(),
        row -> rows.get(row).holder(),
        holder -> {
          if (holders.isPresent(holder)) {
            return present.cell(holder);
          }
          List<String> key = holders.key(holder);
          return Cell.ofText(
              key.size() == columns
                  ? key.get(index)
                  : index == columns - 1 ? holders.name(holder) : "");
        });
  }

  private int personOf(int row) {
    return holders.isPresent(rows.get(row).holder()) ? rows.get(row).holder() : -1;
  }
}
