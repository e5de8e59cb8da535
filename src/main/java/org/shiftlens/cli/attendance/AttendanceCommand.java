package org.shiftlens.cli.attendance;

import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.AttendanceOptions;
import org.shiftlens.attendance.options.AttendanceField;
import org.shiftlens.attendance.options.Breaks;
import org.shiftlens.attendance.options.Counting;
import org.shiftlens.attendance.options.ListBy;
import org.shiftlens.cli.AnalysisCommand;
import org.shiftlens.cli.Converters;
import org.shiftlens.cli.TimesheetOptions;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.table.ColumnRef;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code attendance} command. */
@Command(name = "attendance")
public final class AttendanceCommand extends AnalysisCommand {
  @Mixin private TimesheetOptions timesheet = new TimesheetOptions();
  @Mixin private TableOptions tables = new TableOptions();

  @Option(names = "--list", paramLabel = "NAME")
  private String list = "day";

  @Option(names = "--grace", paramLabel = "MINUTES")
  private int grace;

  @Option(names = "--round", paramLabel = "MINUTES")
  private int round;

  @Option(names = "--rounding", paramLabel = "nearest|inward|outward")
  private String rounding = "nearest";

  @Option(names = "--night-from", paramLabel = "HH:MM")
  private @Nullable LocalTime nightFrom;

  @Option(names = "--night-to", paramLabel = "HH:MM")
  private @Nullable LocalTime nightTo;

  @Option(names = "--count-early", paramLabel = "MINUTES")
  private @Nullable Integer countEarly;

  @Option(names = "--count-late", paramLabel = "MINUTES")
  private @Nullable Integer countLate;

  @Option(names = "--break", paramLabel = "COL")
  private List<ColumnRef> recordBreaks = new ArrayList<>();

  @Option(names = "--interval-break", paramLabel = "COL")
  private @Nullable ColumnRef intervalBreak;

  @Option(names = "--break-unit", paramLabel = "minutes|hours|clock")
  private String breakUnit = "automatic";

  @Option(names = "--deduct-break", paramLabel = "HOURS=MINUTES", split = ",")
  private List<String> deducted = new ArrayList<>();

  @Mixin private RuleOptions rules = new RuleOptions();

  @Override
  protected Project project() {
    Counting usual = rules.preset().withNight(Counting.DEFAULT);
    AttendanceOptions options =
        AttendanceOptions.DEFAULT
            .withList(Converters.constant(ListBy.class, "--list", list))
            .withCounting(
                new Counting(
                    Duration.ofMinutes(grace),
                    Duration.ofMinutes(round),
                    Converters.constant(Counting.Rounding.class, "--rounding", rounding),
                    nightFrom == null ? usual.nightFrom() : nightFrom,
                    nightTo == null ? usual.nightTo() : nightTo,
                    countEarly == null ? null : Duration.ofMinutes(countEarly),
                    countLate == null ? null : Duration.ofMinutes(countLate)))
            .withBreaks(
                new Breaks(
                        null,
                        intervalBreak,
                        Converters.constant(Breaks.Unit.class, "--break-unit", breakUnit),
                        RuleOptions.steps("--deduct-break", deducted))
                    .withInput(recordBreaks))
            .withRules(rules.rules());
    return tables.addTo(
        timesheet.project().withActive(AnalysisKind.ATTENDANCE).withAttendance(options));
  }

  @Override
  protected @Nullable String optionOf(Setting setting) {
    return setting instanceof AttendanceField field
        ? "--" + Converters.nameOf(field)
        : TimesheetOptions.optionOf(setting);
  }

  @Override
  protected void refuseIdle(Project project, Inputs inputs) {
    timesheet.refuseIdle(project, inputs);
  }
}
