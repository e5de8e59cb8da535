package org.shiftlens.attendance.accounts;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountField;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.time.Millis;

/** What the staff table says of each person's accounts. */
final class StaffTerms {
  private static final int MONTHS = 12;

  private final Workforce workforce;
  private final Validity.Days valid;
  private final long[] opening;
  private final double[] vacationDays;
  private final double[] carried;

  /** Refuses at the first cell that cannot be read. */
  StaffTerms(@Nullable Table table, AccountColumns columns, Workforce workforce) {
    this.workforce = workforce;
    valid = workforce.plans().staffValidity();
    opening =
        table == null || columns.opening() == null
            ? new long[0]
            : Amounts.hours(table, columns.opening(), AccountField.STAFF_OPENING);
    vacationDays = days(table, columns.vacationDays(), AccountField.STAFF_VACATION);
    carried = days(table, columns.vacationCarried(), AccountField.STAFF_CARRIED);
  }

  /** Somebody whom the table does not name always is. */
  boolean isEmployed(int person, YearMonth month) {
    return rows(person).findAny().isEmpty()
        || rows(person)
            .anyMatch(
                row ->
                    valid.first()[row] <= month.atEndOfMonth().toEpochDay()
                        && valid.last()[row] >= month.atDay(1).toEpochDay());
  }

  /** For an account that starts in the month; empty if the table gives none. */
  Optional<Long> opening(int person, YearMonth month) {
    int row =
        nearest(
            person,
            month.atEndOfMonth(),
            each -> each < opening.length && opening[each] != Millis.NONE);
    return row < 0 ? Optional.empty() : Optional.of(opening[row]);
  }

  /** The same for vacation. */
  Optional<Double> carried(int person, YearMonth month) {
    return stated(carried, person, month.atEndOfMonth());
  }

  /**
   * A twelfth for each full month of employment in the year, by the row that holds at its start.
   * For part of a year, half a day or more rounds up. Empty if the table gives no days.
   */
  Optional<Double> entitlement(int person, int year) {
    LocalDate newYear = LocalDate.of(year + 1, 1, 1);
    LocalDate start = LocalDate.of(year, 1, 1);
    if (stated(vacationDays, person, start).isEmpty()) {
      return Optional.empty();
    }
    double twelfths = 0;
    int months = 0;
    while (start.isBefore(newYear)) {
      LocalDate end = endOfEmployment(person, start, newYear);
      for (int month = 0; !start.plusMonths(month + 1L).isAfter(end); month++, months++) {
        twelfths += stated(vacationDays, person, start.plusMonths(month)).orElseThrow();
      }
      start = end.plusDays(1);
    }
    double days = Days.exact(twelfths / MONTHS);
    return Optional.of(months < MONTHS && days - Math.floor(days) >= 0.5 ? Math.ceil(days) : days);
  }

  /** The first day from the start on which no row holds, or the limit. */
  private LocalDate endOfEmployment(int person, LocalDate start, LocalDate limit) {
    long day = start.toEpochDay();
    while (day < limit.toEpochDay()) {
      int reached = (int) day;
      OptionalInt last =
          rows(person).filter(row -> valid.holds(row, reached)).map(row -> valid.last()[row]).max();
      if (last.isEmpty()) {
        return LocalDate.ofEpochDay(day);
      }
      day = last.getAsInt() + 1L;
    }
    return limit;
  }

  private Optional<Double> stated(double[] column, int person, LocalDate day) {
    int row = nearest(person, day, each -> each < column.length && !Double.isNaN(column[each]));
    return row < 0 ? Optional.empty() : Optional.of(column[row]);
  }

  /** Of the filled rows the last that began by the day, or else the first to begin; or -1. */
  private int nearest(int person, LocalDate day, IntPredicate filled) {
    int found = -1;
    for (int row : rows(person).toArray()) {
      if (filled.test(row)
          && (found < 0 || isNearer(valid.first()[row], valid.first()[found], day.toEpochDay()))) {
        found = row;
      }
    }
    return found;
  }

  private static boolean isNearer(int start, int other, long day) {
    return other > day ? start < other : start <= day && start >= other;
  }

  /** A holder whom only closed months name has none. */
  private IntStream rows(int person) {
    return person >= workforce.people().count()
        ? IntStream.empty()
        : IntStream.of(workforce.plans().staffRows(person));
  }

  private static double[] days(@Nullable Table table, @Nullable ColumnRef column, Setting setting) {
    return table == null || column == null ? new double[0] : Amounts.days(table, column, setting);
  }
}
