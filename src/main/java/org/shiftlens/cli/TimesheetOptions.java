package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.project.Project;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import picocli.CommandLine.Option;

/** The options for records and schedule, which {@code compare} and {@code attendance} share. */
public final class TimesheetOptions {
  @Option(names = "--input", paramLabel = "FILE", required = true)
  private List<Path> input = new ArrayList<>();

  @Option(names = "--id", paramLabel = "COL")
  private List<ColumnRef> identifiers = new ArrayList<>();

  @Option(names = "--person", paramLabel = "COL", arity = "1..*")
  private List<ColumnRef> person = new ArrayList<>();

  @Option(names = "--from", paramLabel = "COL")
  private @Nullable ColumnRef from;

  @Option(names = "--to", paramLabel = "COL")
  private @Nullable ColumnRef to;

  @Option(names = "--date", paramLabel = "COL")
  private @Nullable ColumnRef date;

  @Option(names = "--end-date", paramLabel = "COL")
  private @Nullable ColumnRef endDate;

  @Option(names = "--duration", paramLabel = "COL")
  private @Nullable ColumnRef duration;

  @Option(names = "--intervals", paramLabel = "FILE")
  private List<Path> intervals = new ArrayList<>();

  @Option(names = "--interval-id", paramLabel = "COL")
  private List<ColumnRef> intervalIdentifiers = new ArrayList<>();

  @Option(names = "--interval-from", paramLabel = "COL")
  private @Nullable ColumnRef intervalFrom;

  @Option(names = "--interval-to", paramLabel = "COL")
  private @Nullable ColumnRef intervalTo;

  @Option(names = "--weekdays", paramLabel = "COL", split = ",")
  private List<ColumnRef> weekdays = new ArrayList<>();

  @Option(names = "--day-name", paramLabel = "COL")
  private @Nullable ColumnRef dayName;

  @Option(names = "--same-time", paramLabel = "24h|ignore")
  private String sameTime = "24h";

  @Option(names = "--overnight", paramLabel = "next-day|same-day")
  private String overnight = "next-day";

  @Option(names = "--period", paramLabel = "FIRST..LAST")
  private @Nullable DateRange period;

  @Option(names = "--holidays", paramLabel = "FILE")
  private List<Path> holidays = new ArrayList<>();

  @Option(names = "--holiday-column", paramLabel = "COL")
  private @Nullable ColumnRef holidayDate;

  @Option(names = "--holiday-end", paramLabel = "COL")
  private @Nullable ColumnRef holidayEnd;

  @Option(names = "--holiday-region-column", paramLabel = "COL")
  private @Nullable ColumnRef holidayRegionColumn;

  @Option(names = "--holiday-region", paramLabel = "NAME")
  private String holidayRegion = "";

  public Project project() {
    if (holidays.isEmpty() && holidayDate != null) {
      throw new Refusal(
          Texts.of(TimesheetOptions.class).get("needs", "--holiday-column", "--holidays"));
    }
    return Project.empty()
        .withSource(Slot.INPUT, AnalysisCommand.source(input))
        .withSource(Slot.INTERVALS, AnalysisCommand.source(intervals))
        .withSource(Slot.HOLIDAYS, AnalysisCommand.source(holidays))
        .withRecords(
            new RecordColumns(
                identifiers, person, new SpanColumns(from, to, date, endDate, duration)))
        .withSchedule(
            new ScheduleSettings(
                new ScheduleColumns(
                    intervalIdentifiers, intervalFrom, intervalTo, weekdays, dayName),
                Converters.choice(
                    List.of(SameTime.values()),
                    reading -> reading == SameTime.FULL_DAY ? "24h" : "ignore",
                    "--same-time",
                    sameTime),
                Converters.constant(Overnight.class, "--overnight", overnight),
                new HolidayColumns(
                    holidayDate, holidayEnd, null, holidayRegionColumn, holidayRegion),
                period));
  }

  /** The option that fills a setting, or null if it is none of these. */
  public static @Nullable String optionOf(Setting setting) {
    if (setting instanceof Slot slot) {
      return "--" + ImportOptions.tableName(slot);
    }
    if (setting instanceof RecordField field) {
      return field == RecordField.IDENTIFIERS ? "--id" : "--" + Converters.nameOf(field);
    }
    return setting instanceof ScheduleField ofSchedule ? "--" + nameOf(ofSchedule) : null;
  }

  private static String nameOf(ScheduleField field) {
    return switch (field) {
      case IDENTIFIERS -> "interval-id";
      case FROM, TO -> "interval-" + Converters.nameOf(field);
      case HOLIDAY_DATE -> "holiday-column";
      default -> Converters.nameOf(field);
    };
  }
}
