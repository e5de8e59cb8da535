package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.List;
import java.util.Optional;

/**
 * One person's accounts.
 *
 * @param months in order; one in which the person had neither a contract nor any hours is left out
 * @param years the last month of each year, with that year's vacation as it stands now
 */
public record Account(List<AccountMonth> months, List<AccountMonth> years) {
  /** Sickness is added up over so many months at most, as the Bradford factor is meant to be. */
  private static final int SICKNESS_MONTHS = 12;

  public Optional<AccountMonth> in(YearMonth month) {
    return months.stream().filter(own -> own.month().equals(month)).findFirst();
  }

  /** Over the twelve months that end with this one. */
  public Sickness sicknessUpTo(YearMonth last) {
    return months.stream()
        .filter(
            own ->
                !own.month().isAfter(last) && own.month().plusMonths(SICKNESS_MONTHS).isAfter(last))
        .map(AccountMonth::sickness)
        .reduce(Sickness.UNPLANNED, Sickness::then);
  }
}
