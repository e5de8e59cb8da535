package org.shiftlens.attendance.options;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.text.Texts;

/** A day of more work than {@code after} has breaks of this length in all. */
public record BreakStep(Duration after, Duration length) {
  private static final Texts TEXTS = Texts.of(BreakStep.class);

  public static BreakStep of(int afterHours, int minutes) {
    return new BreakStep(Duration.ofHours(afterHours), Duration.ofMinutes(minutes));
  }

  /** By how much a day's breaks fall short, but never so much that its work sinks below a step. */
  public static long shortfall(List<BreakStep> steps, long work, long breaks) {
    long most = 0;
    for (BreakStep step : steps) {
      most =
          Math.max(most, Math.min(step.length.toMillis() - breaks, work - step.after.toMillis()));
    }
    return most;
  }

  static void check(SettingsCheck check, Setting setting, List<BreakStep> steps) {
    for (BreakStep step : steps) {
      Limits.check(check, setting, step.after, Limits.DAY);
      Limits.check(check, setting, step.length, Limits.DAY);
    }
  }

  static String describe(List<BreakStep> steps) {
    return steps.stream()
        .map(step -> TEXTS.get("breakStep", Limits.hours(step.after), step.length.toMinutes()))
        .collect(Collectors.joining("; "));
  }
}
