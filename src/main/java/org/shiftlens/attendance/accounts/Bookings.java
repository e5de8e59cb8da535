package org.shiftlens.attendance.accounts;

import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.people.Workforce;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.BookingColumns;
import org.shiftlens.attendance.settings.BookingField;
import org.shiftlens.settings.BadRows;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Notices;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.values.TimeRole;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;
import org.shiftlens.time.StampParts;

/** All bookings, from the table and from the window, by person. */
final class Bookings {
  private static final Texts TEXTS = Texts.of(Bookings.class);

  private final Map<Integer, List<Booking>> ofPerson = new HashMap<>();
  private final Notices notices = new Notices();
  private final List<SettingIssue> advice = new ArrayList<>();

  /**
   * Refuses at the first bad row of the table, since it would change an account for good.
   *
   * @param first the month in which accounts start
   */
  Bookings(
      @Nullable Table table,
      BookingColumns columns,
      List<Booking> entered,
      Workforce workforce,
      YearMonth first) {
    if (table != null) {
      read(table, columns, workforce, first);
    }
    long unused = 0;
    for (Booking booking : entered) {
      int person = workforce.people().find(booking.person());
      unused += person < 0 || YearMonth.from(booking.date()).isBefore(first) ? 1 : 0;
      add(person, booking);
    }
    if (unused > 0) {
      advice.add(new SettingIssue(Slot.BOOKINGS, TEXTS.get("booking.unused", unused)));
    }
  }

  /** By date. */
  List<Booking> of(int person, YearMonth month) {
    return ofPerson.getOrDefault(person, List.of()).stream()
        .filter(booking -> YearMonth.from(booking.date()).equals(month))
        .sorted(Comparator.comparing(Booking::date))
        .toList();
  }

  List<Problem> notices() {
    return notices.list();
  }

  List<SettingIssue> advice() {
    return advice;
  }

  static long sum(List<Booking> bookings) {
    return bookings.stream().mapToLong(booking -> booking.hours().toMillis()).sum();
  }

  private void read(Table table, BookingColumns columns, Workforce workforce, YearMonth first) {
    BadRows.refuseAnyIn(table, Slot.BOOKINGS);
    ColumnRef date = Objects.requireNonNull(columns.date());
    ColumnRef hours = Objects.requireNonNull(columns.hours());
    long[] dates = TimeRole.DATE.read(table.column(date)).stamps();
    long[] millis = Amounts.hours(table, hours, BookingField.BOOKINGS_HOURS);
    IntUnaryOperator personOfRow = workforce.personOfRow(Slot.BOOKINGS);
    for (int row = 0; row < table.rowCount(); row++) {
      if (!StampParts.hasDate(dates[row])) {
        throw BadRows.refusal(
            BookingField.BOOKINGS_DATE,
            table,
            row,
            date.indexIn(table),
            TEXTS.get("booking.noDate"));
      }
      if (millis[row] == Millis.NONE) {
        throw BadRows.refusal(
            BookingField.BOOKINGS_HOURS,
            table,
            row,
            hours.indexIn(table),
            TEXTS.get("booking.noHours"));
      }
      int person = personOfRow.applyAsInt(row);
      LocalDate day = LocalDate.ofEpochDay(StampParts.day(dates[row]));
      int at = row;
      if (YearMonth.from(day).isBefore(first)) {
        notices.add(
            () ->
                Problem.at(
                    Problem.Severity.NOTICE,
                    table,
                    at,
                    date.indexIn(table),
                    TEXTS.get("booking.early")));
      }
      if (person >= 0) {
        add(
            person,
            new Booking(
                workforce.people().key(person),
                day,
                Duration.ofMillis(millis[row]),
                columns.note() == null ? "" : table.column(columns.note()).cell(row).text()));
      }
    }
  }

  private void add(int person, Booking booking) {
    if (person >= 0) {
      ofPerson.computeIfAbsent(person, none -> new ArrayList<>()).add(booking);
    }
  }
}
