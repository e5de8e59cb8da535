package org.shiftlens.attendance.settings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.ColumnRef;

/**
 * What else a leave table says that bears on hours. Its columns are {@link Automatic}.
 *
 * @param endDate the date of the end, if that holds only times
 * @param status say whether a request was approved
 * @param amount numbers of days or hours, and marks of half days
 * @param unitColumn says for each row whether its amount is days or hours
 */
public record LeaveDetails(
    @Nullable ColumnRef endDate,
    List<ColumnRef> status,
    List<ColumnRef> amount,
    @Nullable ColumnRef unitColumn,
    AmountUnit unit,
    EndMeans endMeans) {
  public static final LeaveDetails DEFAULT =
      new LeaveDetails(null, List.of(), List.of(), null, AmountUnit.AUTOMATIC, EndMeans.AUTOMATIC);

  /** What a plain number in an amount column counts. */
  public enum AmountUnit implements Choice {
    AUTOMATIC,
    DAYS,
    CALENDAR_DAYS,
    HOURS,
    HOURS_A_DAY
  }

  /** What the date is on which a leave ends. */
  public enum EndMeans implements Choice {
    AUTOMATIC,
    LAST_DAY,
    RETURN
  }

  public LeaveDetails {
    status = List.copyOf(status);
    amount = List.copyOf(amount);
  }
}
