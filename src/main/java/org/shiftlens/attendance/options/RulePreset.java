package org.shiftlens.attendance.options;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.settings.Choice;

/** Starting values for the working-time rules: the general ones for adults. */
public enum RulePreset implements Choice {
  NONE,
  EU,
  GERMANY,
  AUSTRIA,
  /** Rules that match no preset. */
  OWN;

  public static RulePreset of(WorkRules rules) {
    return Stream.of(NONE, EU, GERMANY, AUSTRIA)
        .filter(preset -> preset.rules().equals(rules))
        .findFirst()
        .orElse(OWN);
  }

  public WorkRules rules() {
    return switch (this) {
      case NONE, OWN -> WorkRules.NONE;
      // The directive asks for a break, and leaves its length to each country.
      case EU -> rules(0, 0, 48, List.of(BreakStep.of(6, 1)), 0, 35);
      case GERMANY -> rules(10, 0, 0, List.of(BreakStep.of(6, 30), BreakStep.of(9, 45)), 15, 0);
      case AUSTRIA -> rules(12, 60, 0, List.of(BreakStep.of(6, 30)), 0, 36);
    };
  }

  private static WorkRules rules(
      int day,
      int week,
      int average,
      List<BreakStep> breaks,
      int shortestBreakMinutes,
      int weeklyRest) {
    return new WorkRules(
        Duration.ofHours(day),
        Duration.ofHours(week),
        Duration.ofHours(average),
        WorkRules.NONE.averageOver(),
        breaks,
        Duration.ofMinutes(shortestBreakMinutes),
        Duration.ofHours(11),
        Duration.ofHours(weeklyRest));
  }
}
