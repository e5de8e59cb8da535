package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Lens;

/**
 * What accounts need beside the days and the bookings table.
 *
 * @param ceiling the most hours that pass a month's end; null for any
 * @param entered the bookings that were made in the window, which count beside the table's
 */
public record AccountSettings(
    AccountColumns columns, @Nullable Duration ceiling, List<Booking> entered) {
  public static final AccountSettings DEFAULT =
      new AccountSettings(AccountColumns.NONE, null, List.of());

  public AccountSettings {
    entered = List.copyOf(entered);
  }

  public AccountSettings withEntered(List<Booking> others) {
    return Lens.of(AccountSettings.class, AccountSettings::entered).with(this, others);
  }
}
