package org.shiftlens.attendance.settings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.FlexGuess;
import org.shiftlens.settings.Automatic;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;

/**
 * The columns of the staff table that say how much, and on which days, people work. Both are {@link
 * Automatic}.
 */
public record ContractColumns(@Nullable ColumnRef weeklyHours, @Nullable ColumnRef workingDays) {
  public static final ContractColumns NONE = new ContractColumns(null, null);

  ContractColumns completed(Table table, List<ColumnRef> taken) {
    return new ContractColumns(
        Automatic.column(weeklyHours, table, () -> FlexGuess.weeklyHours(table, taken)),
        Automatic.column(workingDays, table, () -> FlexGuess.workingDays(table, taken)));
  }
}
