package org.shiftlens.attendance.accounts;

import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A year's vacation as it stands on some day, in days.
 *
 * @param entitlement null if the staff table gives none
 * @param ahead what is approved for the rest of the year
 */
public record VacationAccount(
    @Nullable Double entitlement, double carried, double taken, double ahead) {
  /** Empty if nothing says how much vacation the person has. */
  public OptionalDouble left() {
    return entitlement == null && carried == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(
            Days.exact(Objects.requireNonNullElse(entitlement, 0.0) + carried - taken - ahead));
  }
}
