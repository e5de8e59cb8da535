package org.shiftlens.attendance.closed;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.time.DateRange;

/**
 * A month whose figures stand.
 *
 * @param ceiling as it was set then
 * @param period the days of the month that were counted
 * @param recorded from the first to the last of its days with records, by which a later run knows
 *     whether it holds them
 * @param settlements the differences that were booked since, in order
 */
public record ClosedMonth(
    YearMonth month,
    Signature closed,
    int openFindings,
    @Nullable Duration ceiling,
    DateRange period,
    DateRange recorded,
    List<ClosedAccount> people,
    List<Settlement> settlements) {
  public ClosedMonth {
    people = List.copyOf(people);
    settlements = List.copyOf(settlements);
  }

  public ClosedMonth settledBy(List<Settlement> further) {
    return new ClosedMonth(
        month,
        closed,
        openFindings,
        ceiling,
        period,
        recorded,
        people,
        Stream.concat(settlements.stream(), further.stream()).toList());
  }

  /**
   * Each run looks its steps up by their settings, which must not walk through everybody's figures.
   */
  @Override
  public int hashCode() {
    return month.hashCode();
  }
}
