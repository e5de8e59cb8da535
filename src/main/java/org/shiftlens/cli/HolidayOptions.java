package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Source;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.table.ColumnRef;
import picocli.CommandLine.Option;

/** The options for the holiday table. */
final class HolidayOptions {
  @Option(names = "--holidays", paramLabel = "FILE")
  private List<Path> holidays = new ArrayList<>();

  @Option(names = "--holiday-column", paramLabel = "COL")
  private @Nullable ColumnRef holidayDate;

  @Option(names = "--holiday-end", paramLabel = "COL")
  private @Nullable ColumnRef holidayEnd;

  @Option(names = "--holiday-end-means", paramLabel = "last-day|day-after")
  private @Nullable String holidayEndMeans;

  @Option(names = "--holiday-region-column", paramLabel = "COL")
  private @Nullable ColumnRef holidayRegionColumn;

  @Option(names = "--holiday-region", paramLabel = "NAME")
  private String holidayRegion = "";

  @Option(names = "--holiday-half", paramLabel = "COL")
  private @Nullable ColumnRef holidayHalf;

  @Option(names = "--holiday-groups", paramLabel = "COL")
  private @Nullable ColumnRef holidayGroups;

  @Nullable Source source() {
    IdleOptions.needs("--holiday-column", holidayDate != null, "--holidays", !holidays.isEmpty());
    return AnalysisCommand.source(holidays);
  }

  HolidayColumns columns() {
    return new HolidayColumns(
        holidayDate,
        holidayEnd,
        null,
        holidayRegionColumn,
        holidayRegion,
        holidayHalf,
        holidayGroups,
        endMeans());
  }

  /** To name the column of last days is to say that it holds them. */
  private HolidayColumns.EndMeans endMeans() {
    if (holidayEndMeans != null) {
      return Converters.constant(
          HolidayColumns.EndMeans.class, "--holiday-end-means", holidayEndMeans);
    }
    return holidayEnd == null
        ? HolidayColumns.EndMeans.AUTOMATIC
        : HolidayColumns.EndMeans.LAST_DAY;
  }
}
