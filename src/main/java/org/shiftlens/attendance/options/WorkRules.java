package org.shiftlens.attendance.options;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.text.Texts;

/**
 * Working-time rules. A limit of zero is not checked.
 *
 * @param averageWeek the most hours a week, on average over {@code averageOver} weeks
 * @param shortestBreak a shorter gap is no break
 * @param longestStretch the most work without a break
 */
public record WorkRules(
    Duration longestDay,
    Duration longestWeek,
    Duration averageWeek,
    int averageOver,
    List<BreakStep> breaks,
    Duration shortestBreak,
    Duration dailyRest,
    Duration weeklyRest,
    Duration longestStretch) {
  private static final int MOST_WEEKS = 53;

  /** Seventeen weeks are four months. */
  public static final WorkRules NONE =
      new WorkRules(
          Duration.ZERO,
          Duration.ZERO,
          Duration.ZERO,
          17,
          List.of(),
          Duration.ZERO,
          Duration.ZERO,
          Duration.ZERO,
          Duration.ZERO);

  public WorkRules {
    breaks = List.copyOf(breaks);
  }

  public boolean checksAnything() {
    return !breaks.isEmpty()
        || !Stream.of(longestDay, longestWeek, averageWeek, dailyRest, weeklyRest, longestStretch)
            .allMatch(Duration::isZero);
  }

  public void check(SettingsCheck check) {
    Limits.check(check, AttendanceField.LONGEST_DAY, longestDay, Limits.DAY);
    Limits.check(check, AttendanceField.LONGEST_WEEK, longestWeek, Limits.WEEK);
    Limits.check(check, AttendanceField.AVERAGE_WEEK, averageWeek, Limits.WEEK);
    check.that(
        averageWeek.isZero() || (averageOver > 0 && averageOver <= MOST_WEEKS),
        AttendanceField.AVERAGE_OVER,
        Texts.of(WorkRules.class).get("weeksRange", MOST_WEEKS));
    BreakStep.check(check, AttendanceField.REQUIRED_BREAK, breaks);
    Limits.check(check, AttendanceField.SHORTEST_BREAK, shortestBreak, Limits.DAY);
    Limits.check(check, AttendanceField.LONGEST_STRETCH, longestStretch, Limits.DAY);
    Limits.check(check, AttendanceField.DAILY_REST, dailyRest, Limits.DAY);
    Limits.check(check, AttendanceField.WEEKLY_REST, weeklyRest, Limits.WEEK);
  }

  public void describe(SettingLines lines) {
    lines
        .add(AttendanceField.RULES, RulePreset.of(this))
        .add(AttendanceField.LONGEST_DAY, Limits.hours(longestDay))
        .add(AttendanceField.LONGEST_WEEK, Limits.hours(longestWeek))
        .add(AttendanceField.AVERAGE_WEEK, Limits.hours(averageWeek))
        .add(
            AttendanceField.AVERAGE_OVER, averageWeek.isZero() ? "" : Integer.toString(averageOver))
        .add(AttendanceField.REQUIRED_BREAK, BreakStep.describe(breaks))
        .add(AttendanceField.SHORTEST_BREAK, Limits.minutes(shortestBreak))
        .add(AttendanceField.LONGEST_STRETCH, Limits.hours(longestStretch))
        .add(AttendanceField.DAILY_REST, Limits.hours(dailyRest))
        .add(AttendanceField.WEEKLY_REST, Limits.hours(weeklyRest));
  }
}
