package org.shiftlens.cli.attendance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.options.BreakStep;
import org.shiftlens.attendance.options.RulePreset;
import org.shiftlens.attendance.options.WorkRules;
import org.shiftlens.cli.Converters;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine.Option;

/** The options for working-time rules: a preset, and values that replace the preset's. */
final class RuleOptions {
  private static final Pattern STEP = Pattern.compile("(\\d{1,2}(?:\\.\\d+)?)=(\\d{1,3})");

  @Option(names = "--rules", paramLabel = "eu|germany|austria")
  private String preset = "none";

  @Option(names = "--longest-day", paramLabel = "HOURS")
  private @Nullable Double longestDay;

  @Option(names = "--longest-week", paramLabel = "HOURS")
  private @Nullable Double longestWeek;

  @Option(names = "--average-week", paramLabel = "HOURS")
  private @Nullable Double averageWeek;

  @Option(names = "--average-over", paramLabel = "WEEKS")
  private @Nullable Integer averageOver;

  @Option(names = "--required-break", paramLabel = "HOURS=MINUTES", split = ",")
  private List<String> breaks = new ArrayList<>();

  @Option(names = "--shortest-break", paramLabel = "MINUTES")
  private @Nullable Integer shortestBreak;

  @Option(names = "--longest-stretch", paramLabel = "HOURS")
  private @Nullable Double longestStretch;

  @Option(names = "--daily-rest", paramLabel = "HOURS")
  private @Nullable Double dailyRest;

  @Option(names = "--weekly-rest", paramLabel = "HOURS")
  private @Nullable Double weeklyRest;

  RulePreset preset() {
    return Converters.choice(
        EnumSet.complementOf(EnumSet.of(RulePreset.OWN)), Converters::nameOf, "--rules", preset);
  }

  WorkRules rules() {
    WorkRules base = preset().rules();
    return new WorkRules(
        hours(longestDay, base.longestDay()),
        hours(longestWeek, base.longestWeek()),
        hours(averageWeek, base.averageWeek()),
        averageOver == null ? base.averageOver() : averageOver,
        breaks.isEmpty() ? base.breaks() : steps("--required-break", breaks),
        shortestBreak == null ? base.shortestBreak() : Duration.ofMinutes(shortestBreak),
        hours(dailyRest, base.dailyRest()),
        hours(weeklyRest, base.weeklyRest()),
        hours(longestStretch, base.longestStretch()));
  }

  static List<BreakStep> steps(String option, List<String> values) {
    List<BreakStep> steps = new ArrayList<>();
    for (String value : values) {
      Matcher step = STEP.matcher(value);
      if (!step.matches()) {
        throw new Refusal(Texts.of(RuleOptions.class).get("badStep", option, value));
      }
      steps.add(
          new BreakStep(
              Converters.hours(Double.parseDouble(step.group(1))),
              Duration.ofMinutes(Long.parseLong(step.group(2)))));
    }
    return steps;
  }

  private static Duration hours(@Nullable Double given, Duration otherwise) {
    return given == null ? otherwise : Converters.hours(given);
  }
}
