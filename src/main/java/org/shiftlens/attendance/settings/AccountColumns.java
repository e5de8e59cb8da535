package org.shiftlens.attendance.settings;

import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.AccountGuess;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/** The staff table's columns with which accounts start. All are {@link Automatic}. */
public record AccountColumns(
    @Nullable ColumnRef opening,
    @Nullable ColumnRef vacationDays,
    @Nullable ColumnRef vacationCarried) {
  public static final AccountColumns NONE = new AccountColumns(null, null, null);

  /** As a run uses them. */
  public AccountColumns completed(@Nullable Table staff) {
    return staff == null
        ? NONE
        : new AccountColumns(
            Automatic.column(opening, staff, () -> AccountGuess.openingBalance(staff)),
            Automatic.column(vacationDays, staff, () -> AccountGuess.vacationDays(staff)),
            Automatic.column(vacationCarried, staff, () -> AccountGuess.vacationCarried(staff)));
  }
}
