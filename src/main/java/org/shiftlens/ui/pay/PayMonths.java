package org.shiftlens.ui.pay;

import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.time.DateRange;

/** Which month the user most likely means. */
final class PayMonths {
  private PayMonths() {}

  /** The one that is next to be closed if the records are of it, and else the last that was. */
  static Optional<YearMonth> due(Accounts accounts, List<YearMonth> offered) {
    YearMonth due = Closing.due(accounts);
    boolean mostlyCounted =
        DateRange.of(due)
            .within(accounts.period())
            .filter(part -> 2 * part.dayCount() >= due.lengthOfMonth())
            .isPresent();
    YearMonth wanted =
        mostlyCounted || !accounts.period().months().contains(due.minusMonths(1))
            ? due
            : due.minusMonths(1);
    return offered.contains(wanted)
        ? Optional.of(wanted)
        : offered.stream().reduce((earlier, later) -> later);
  }
}
