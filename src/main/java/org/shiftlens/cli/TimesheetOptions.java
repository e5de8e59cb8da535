package org.shiftlens.cli;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.project.Project;
import org.shiftlens.records.PunchLog;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.schedule.ScheduleQuestions;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.schedule.Validity;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for records and schedule, which {@code compare} and {@code attendance} share. */
public final class TimesheetOptions {
  private static final Texts TEXTS = Texts.of(TimesheetOptions.class);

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

  @Mixin private DetailOptions details = new DetailOptions();

  @Option(names = "--punch", paramLabel = "COL")
  private @Nullable ColumnRef punch;

  @Option(names = "--direction", paramLabel = "COL")
  private @Nullable ColumnRef direction;

  @Option(names = "--in-values", paramLabel = "VALUE,...")
  private String inValues = "";

  @Option(names = "--pairing", paramLabel = "in-order|first-last")
  private String pairing = "in-order";

  @Option(names = "--longest-shift", paramLabel = "HOURS")
  private double longestShift = (double) PunchLog.DEFAULT.longestShift().toHours();

  @Option(names = "--repeat-within", paramLabel = "MINUTES")
  private int repeatWithin = (int) PunchLog.DEFAULT.repeatWithin().toMinutes();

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

  @Option(names = "--valid-from", paramLabel = "COL")
  private @Nullable ColumnRef validFrom;

  @Option(names = "--valid-to", paramLabel = "COL")
  private @Nullable ColumnRef validTo;

  @Option(names = "--week-start", paramLabel = "mon..sun")
  private String weekStart = "mon";

  @Option(names = "--rotation-week", paramLabel = "COL")
  private @Nullable ColumnRef rotationWeek;

  @Option(names = "--rotation-start", paramLabel = "DATE")
  private @Nullable LocalDate rotationStart;

  @Option(names = "--rotation-weeks", paramLabel = "N|own")
  private String rotationWeeks = "";

  @Option(names = "--same-time", paramLabel = "24h|ignore")
  private @Nullable String sameTime;

  @Option(names = "--overnight", paramLabel = "next-day|same-day")
  private String overnight = "next-day";

  @Option(names = "--period", paramLabel = "FIRST..LAST")
  private @Nullable DateRange period;

  @Mixin private HolidayOptions holidays = new HolidayOptions();

  public Project project() {

    return Project.empty()
        .withSource(Slot.INPUT, AnalysisCommand.source(input))
        .withSource(Slot.INTERVALS, AnalysisCommand.source(intervals))
        .withSource(Slot.HOLIDAYS, holidays.source())
        .withRecords(records())
        .withSchedule(
            new ScheduleSettings(
                new ScheduleColumns(
                    intervalIdentifiers,
                    intervalFrom,
                    intervalTo,
                    weekdays,
                    dayName,
                    rotation(),
                    new Validity(validFrom, validTo)),
                sameTime == null
                    ? SameTime.FULL_DAY
                    : Converters.choice(
                        List.of(SameTime.ALWAYS_FULL_DAY, SameTime.IGNORE),
                        reading -> reading == SameTime.IGNORE ? "ignore" : "24h",
                        "--same-time",
                        sameTime),
                Converters.constant(Overnight.class, "--overnight", overnight),
                holidays.columns(),
                period,
                Converters.choice(
                    List.of(DayOfWeek.values()),
                    day -> Converters.nameOf(day).substring(0, 3),
                    "--week-start",
                    weekStart)));
  }

  /** Refuses an option whose column was neither named nor found. */
  public void refuseIdle(Project project, Inputs inputs) {
    logOption()
        .ifPresent(
            option ->
                IdleOptions.needs(
                    option,
                    true,
                    "--punch",
                    project.records().punches() != null
                        && project.records().span().from() != null));
    if (project.schedule().holidays().region().isEmpty()
        && rotationWeeks.isEmpty()
        && rotationStart == null) {
      return;
    }
    ScheduleSettings found = ScheduleCompletion.of(project.schedule(), inputs);
    boolean rotates = found.columns().rotation().week() != null;
    IdleOptions.needs(
        "--holiday-region",
        !found.holidays().region().isEmpty(),
        "--holiday-region-column",
        found.holidays().regionColumn() != null);
    IdleOptions.needs("--rotation-weeks", !rotationWeeks.isEmpty(), "--rotation-week", rotates);
    IdleOptions.needs("--rotation-start", rotationStart != null, "--rotation-week", rotates);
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

  private RecordColumns records() {
    Duration longest = Converters.hours(longestShift);
    boolean spans = from != null || to != null || endDate != null || duration != null;
    if (punch == null && (spans || logOption().isEmpty())) {
      return new RecordColumns(
          identifiers,
          person,
          new SpanColumns(from, to, date, endDate, duration),
          null,
          details.details(longest));
    }
    if (spans) {
      throw new Refusal(TEXTS.get("punchOrSpan"));
    }
    return new RecordColumns(
        identifiers,
        person,
        new SpanColumns(punch, null, date, null, null),
        new PunchLog(
            direction,
            inValues,
            Converters.constant(PunchLog.Pairing.class, "--pairing", pairing),
            longest,
            Duration.ofMinutes(repeatWithin)),
        details.details(longest));
  }

  /** Whoever names the column of weeks gets what the help promises, and is not asked. */
  private Rotation rotation() {
    boolean own = rotationWeeks.equalsIgnoreCase(ScheduleQuestions.OWN_LENGTHS);
    if (own || rotationWeeks.isEmpty()) {
      return new Rotation(rotationWeek, rotationStart, 0, own || rotationWeek != null);
    }
    if (!rotationWeeks.matches("-?\\d{1,9}")) {
      throw new Refusal(TEXTS.get("badWholeNumber", "--rotation-weeks", rotationWeeks));
    }
    return new Rotation(rotationWeek, rotationStart, Integer.parseInt(rotationWeeks));
  }

  /** One of the given options that only a log of punches has. */
  private Optional<String> logOption() {
    return Stream.of(
            Map.entry("--direction", direction != null),
            Map.entry("--in-values", !inValues.isEmpty()),
            Map.entry("--pairing", !pairing.equals("in-order")),
            Map.entry(
                "--repeat-within", repeatWithin != PunchLog.DEFAULT.repeatWithin().toMinutes()))
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .findFirst();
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
