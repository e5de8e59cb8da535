package org.shiftlens.schedule;

import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.ColumnRef;

/**
 * The columns of the holiday table.
 *
 * @param end the last day, included, of a holiday of several days, or the time at which one ends
 * @param regionColumn where each holiday applies; only those of {@code region}, or of all, count
 * @param half marks half days, or gives the time at which the holiday starts
 * @param groups the identifiers of the schedules that have the holiday; empty for all
 */
public record HolidayColumns(
    @Nullable ColumnRef date,
    @Nullable ColumnRef end,
    @Nullable ColumnRef name,
    @Nullable ColumnRef regionColumn,
    String region,
    @Nullable ColumnRef half,
    @Nullable ColumnRef groups,
    EndMeans endMeans) {
  public static final HolidayColumns NONE = of(null);

  /** What the date in the end column is. */
  public enum EndMeans implements Choice {
    AUTOMATIC,
    LAST_DAY,
    DAY_AFTER
  }

  /** For ends that are last days, unless the table makes that doubtful. */
  public HolidayColumns(
      @Nullable ColumnRef date,
      @Nullable ColumnRef end,
      @Nullable ColumnRef name,
      @Nullable ColumnRef regionColumn,
      String region,
      @Nullable ColumnRef half,
      @Nullable ColumnRef groups) {
    this(date, end, name, regionColumn, region, half, groups, EndMeans.AUTOMATIC);
  }

  /** For a plain list of whole days that every schedule has. */
  public static HolidayColumns of(@Nullable ColumnRef date) {
    return new HolidayColumns(date, null, null, null, "", null, null);
  }
}
