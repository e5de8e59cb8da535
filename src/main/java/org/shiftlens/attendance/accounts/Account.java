package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One person's accounts.
 *
 * @param months in order; one in which the person had neither a contract nor any hours is left out
 */
public record Account(List<AccountMonth> months) {
  /** Sickness is added up over so many months at most, as the Bradford factor is meant to be. */
  private static final int SICKNESS_MONTHS = 12;

  public Optional<AccountMonth> in(YearMonth month) {
    return months.stream().filter(own -> own.month().equals(month)).findFirst();
  }

  /** The last month of each year, which tells how that year's vacation stands. */
  public List<AccountMonth> years() {
    return IntStream.range(0, months.size())
        .filter(
            at ->
                at + 1 == months.size()
                    || months.get(at + 1).month().getYear() != months.get(at).month().getYear())
        .mapToObj(months::get)
        .toList();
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
