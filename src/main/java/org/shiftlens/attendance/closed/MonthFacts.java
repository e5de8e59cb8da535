package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.accounts.Sickness;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.records.kinds.TimeKind;

/**
 * What files and settings gave for one person's month. A later run is compared with it.
 *
 * @param totals without those that are zero
 * @param start what the staff table said, in the person's first month only
 * @param vacation the days taken; in the first month, since the year began
 * @param leave as it was entered, whatever it came to
 * @param countedUntil the last day whose plan is in the totals
 * @param workedUntil the end of the last work that is in them, if any
 * @param pay by type, without differences from earlier months
 */
public record MonthFacts(
    Map<Figure, Duration> totals,
    List<Booking> bookings,
    Duration overCeiling,
    @Nullable Outset start,
    double vacation,
    Sickness sickness,
    List<Absence> leave,
    LocalDate countedUntil,
    @Nullable Instant workedUntil,
    List<PayLine> pay,
    List<WorkDay> lastWeek) {
  public MonthFacts {
    totals = Map.copyOf(totals);
    bookings = List.copyOf(bookings);
    leave = List.copyOf(leave);
    pay = List.copyOf(pay);
    lastWeek = List.copyOf(lastWeek);
  }

  /** The opening balance and the vacation carried. */
  public record Outset(Duration opening, double carried) {}

  /** Leave of one kind, from one day to another. */
  public record Absence(TimeKind kind, LocalDate first, LocalDate last) {
    public boolean holds(TimeKind other, LocalDate day) {
      return kind == other && !day.isBefore(first) && !day.isAfter(last);
    }
  }

  /** Of somebody who had no account in a month. */
  public static MonthFacts none(LocalDate countedUntil) {
    return new MonthFacts(
        Map.of(),
        List.of(),
        Duration.ZERO,
        null,
        0,
        Sickness.UNPLANNED,
        List.of(),
        countedUntil,
        null,
        List.of(),
        List.of());
  }

  public long total(Figure figure) {
    return totals.getOrDefault(figure, Duration.ZERO).toMillis();
  }

  /** The bookings, less what pay takes off the account. */
  public long booked() {
    return Booking.sum(bookings)
        - pay.stream().mapToLong(line -> line.offAccount().toMillis()).sum();
  }

  /** Whether they were stored without their pay, which then cannot differ. */
  public boolean lacksPay() {
    return pay.isEmpty()
        && total(Figure.WORKED) - total(Figure.NOT_COUNTED) + total(Figure.LEAVE) > 0;
  }

  public MonthFacts with(@Nullable Outset otherStart, long millisOverCeiling) {
    return with(totals, Duration.ofMillis(millisOverCeiling), otherStart);
  }

  /** With planned time that was not counted before, which lowers the balance. */
  public MonthFacts withFurtherPlan(long millis) {
    Map<Figure, Duration> changed = new HashMap<>(totals);
    changed.merge(Figure.PLANNED, Duration.ofMillis(millis), Duration::plus);
    changed.merge(Figure.BALANCE, Duration.ofMillis(-millis), Duration::plus);
    changed.values().removeIf(Duration::isZero);
    return with(changed, overCeiling, start);
  }

  private MonthFacts with(
      Map<Figure, Duration> otherTotals, Duration cut, @Nullable Outset otherStart) {
    return new MonthFacts(
        otherTotals,
        bookings,
        cut,
        otherStart,
        vacation,
        sickness,
        leave,
        countedUntil,
        workedUntil,
        pay,
        lastWeek);
  }
}
