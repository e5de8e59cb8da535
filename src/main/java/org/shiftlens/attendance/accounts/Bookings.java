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
import java.util.function.Supplier;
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

/** All bookings, from the table and from the window, by holder. */
final class Bookings {
  private static final Texts TEXTS = Texts.of(Bookings.class);

  private final Map<Integer, List<Booking>> ofHolder = new HashMap<>();
  private final Notices notices = new Notices();
  private final List<SettingIssue> advice = new ArrayList<>();

  /**
   * Refuses at the first bad row of the table, since it would change an account for good.
   *
   * @param first the month in which accounts start
   */
  Bookings(Accounts.Open request, Supplier<Holders> holders, YearMonth first) {
    Table table = request.inputs().find(Slot.BOOKINGS);
    if (table != null) {
      read(table, request.bookings(), request.days().workforce(), holders, first);
    }
    long unused = 0;
    for (Booking booking : request.settings().entered()) {
      int holder = holders.get().find(booking.person());
      unused += holder < 0 || YearMonth.from(booking.date()).isBefore(first) ? 1 : 0;
      add(holder, booking);
    }
    if (unused > 0) {
      advice.add(new SettingIssue(Slot.BOOKINGS, TEXTS.get("booking.unused", unused)));
    }
  }

  /** By date. Those of people who have no account are holder -1's. */
  List<Booking> of(int holder, YearMonth month) {
    return ofHolder.getOrDefault(holder, List.of()).stream()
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

  private void read(
      Table table,
      BookingColumns columns,
      Workforce workforce,
      Supplier<Holders> holders,
      YearMonth first) {
    BadRows.refuseAnyIn(table, Slot.BOOKINGS);
    ColumnRef date = Objects.requireNonNull(columns.date());
    ColumnRef hours = Objects.requireNonNull(columns.hours());
    long[] dates = TimeRole.DATE.read(table.column(date)).stamps();
    long[] millis = Amounts.hours(table, hours, BookingField.BOOKINGS_HOURS);
    IntUnaryOperator personOfRow = workforce.personOfRow(Slot.BOOKINGS);
    for (int each = 0; each < table.rowCount(); each++) {
      int row = each;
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
      LocalDate day = LocalDate.ofEpochDay(StampParts.day(dates[row]));
      if (YearMonth.from(day).isBefore(first)) {
        notices.add(
            () -> Problem.notice(table, row, date.indexIn(table), TEXTS.get("booking.early")));
      }
      int person = personOfRow.applyAsInt(row);
      // Somebody who has left is paid out after their last record.
      List<String> key =
          person >= 0
              ? workforce.people().key(person)
              : columns.person().stream()
                  .map(column -> table.column(column).cell(row).text())
                  .toList();
      add(
          person >= 0 ? person : holders.get().find(key),
          new Booking(
              key,
              day,
              Duration.ofMillis(millis[row]),
              columns.note() == null ? "" : table.column(columns.note()).cell(row).text()));
    }
  }

  private void add(int holder, Booking booking) {
    ofHolder.computeIfAbsent(holder, none -> new ArrayList<>()).add(booking);
  }
}
