package org.shiftlens.records;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.Choice;
import org.shiftlens.table.ColumnRef;

/**
 * What else the input says that bears on hours. Its columns are {@link Automatic}.
 *
 * @param furtherPairs the start and the end of each further record in a row
 * @param breakTimes the start and the end of each unpaid break in a row
 * @param kind says whether a row is work, a break or leave
 * @param status says whether a row was deleted or rejected
 * @param hours the time worked, for rows that give no times
 * @param longestShift for rows that are no punches; a log has its own
 * @param meanings of the types and statuses here and in the leave table
 */
public record RecordDetails(
    List<ColumnRef> furtherPairs,
    List<ColumnRef> breakTimes,
    @Nullable ColumnRef kind,
    List<ColumnRef> status,
    @Nullable ColumnRef hours,
    Clock clock,
    Duration longestShift,
    Meanings meanings) {
  public static final RecordDetails DEFAULT =
      new RecordDetails(
          List.of(),
          List.of(),
          null,
          List.of(),
          null,
          Clock.AUTOMATIC,
          PunchLog.DEFAULT.longestShift(),
          Meanings.NONE);

  /** How times without AM and PM are meant. */
  public enum Clock implements Choice {
    AUTOMATIC,
    TWELVE,
    TWENTY_FOUR
  }

  public RecordDetails {
    furtherPairs = List.copyOf(furtherPairs);
    breakTimes = List.copyOf(breakTimes);
    status = List.copyOf(status);
  }

  public RecordDetails withColumns(
      List<ColumnRef> furtherPairs,
      List<ColumnRef> breakTimes,
      @Nullable ColumnRef kind,
      List<ColumnRef> status,
      @Nullable ColumnRef hours) {
    return new RecordDetails(
        furtherPairs, breakTimes, kind, status, hours, clock, longestShift, meanings);
  }
}
