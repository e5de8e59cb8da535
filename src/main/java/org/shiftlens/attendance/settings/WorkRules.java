package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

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
  static final int MOST_WEEKS = 53;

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
}
