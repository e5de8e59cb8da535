package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.ClosedAccount;
import org.shiftlens.attendance.closed.ClosedMonth;

/**
 * What accounts need beside the days and the bookings table.
 *
 * @param ceiling the most hours that pass a month's end; null for any
 * @param entered the bookings that were made in the window, which count beside the table's
 * @param closed in order and without a gap, since each starts from the one before
 */
public record AccountSettings(
    AccountColumns columns,
    @Nullable Duration ceiling,
    List<Booking> entered,
    List<ClosedMonth> closed) {
  public static final AccountSettings DEFAULT =
      new AccountSettings(AccountColumns.NONE, null, List.of(), List.of());

  public AccountSettings {
    entered = List.copyOf(entered);
    closed = List.copyOf(closed);
    for (int at = 1; at < closed.size(); at++) {
      if (!closed.get(at).month().equals(closed.get(at - 1).month().plusMonths(1))) {
        throw new IllegalArgumentException("Closed months follow each other");
      }
    }
  }

  public AccountSettings withEntered(List<Booking> others) {
    return new AccountSettings(columns, ceiling, others, closed);
  }

  public AccountSettings withClosed(List<ClosedMonth> others) {
    return new AccountSettings(columns, ceiling, entered, others);
  }

  /** The month after the last closed one, if any is closed. */
  public Optional<YearMonth> firstOpen() {
    return closed.isEmpty()
        ? Optional.empty()
        : Optional.of(closed.get(closed.size() - 1).month().plusMonths(1));
  }

  /** The later months are reopened with it. */
  public AccountSettings reopened(YearMonth month) {
    return withClosed(closed.stream().filter(each -> each.month().isBefore(month)).toList());
  }

  /** The closed accounts that hand work on to the next month. */
  public List<ClosedAccount> withNights() {
    return closed.stream()
        .flatMap(month -> month.people().stream())
        .filter(account -> !account.nights().isEmpty() || !account.unfinished().isEmpty())
        .toList();
  }
}
