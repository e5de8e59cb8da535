package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/**
 * Hours that are put on a time account or taken off it, such as a payout.
 *
 * @param person the cells of the person columns
 * @param hours negative if they are taken off
 */
public record Booking(List<String> person, LocalDate date, Duration hours, String note) {
  public Booking {
    person = List.copyOf(person);
  }

  /** In milliseconds. */
  public static long sum(List<Booking> bookings) {
    return bookings.stream().mapToLong(booking -> booking.hours().toMillis()).sum();
  }
}
