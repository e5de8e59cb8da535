package org.shiftlens.attendance.settings;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Lens;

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
        .filter(preset -> Objects.equals(preset.rules(), rules))
        .findFirst()
        .orElse(OWN);
  }

  public WorkRules rules() {
    return switch (this) {
      case NONE, OWN -> WorkRules.NONE;
      // The directive asks for a break, and leaves its length to each country.
      case EU -> rules(0, 0, 17, List.of(BreakStep.of(6, 1)), 0, 0, 35);
      case GERMANY ->
          rules(10, 0, 24, List.of(BreakStep.of(6, 30), BreakStep.of(9, 45)), 15, 6, 35);
      case AUSTRIA -> rules(12, 60, 17, List.of(BreakStep.of(6, 30)), 10, 0, 36);
    };
  }

  /** Gives the counting the preset's night time; without one of its own, the usual one. */
  private Counting withNight(Counting counting) {
    return switch (this) {
      case GERMANY -> counting.withNight(LocalTime.of(23, 0), LocalTime.of(6, 0));
      case AUSTRIA -> counting.withNight(LocalTime.of(22, 0), LocalTime.of(5, 0));
      case NONE, EU, OWN ->
          counting.withNight(Counting.DEFAULT.nightFrom(), Counting.DEFAULT.nightTo());
    };
  }

  /**
   * Only a country replaces the user's own night. Own values start from those in force, or else
   * with the usual daily rest.
   */
  public AttendanceOptions appliedTo(AttendanceOptions options) {
    if (this == OWN) {
      return options.rules().checksAnything()
          ? options
          : Lens.of(WorkRules.class, WorkRules::dailyRest).with(options, EU.rules().dailyRest());
    }
    Counting counting = options.counting();
    boolean setsNight =
        this == GERMANY
            || this == AUSTRIA
            || of(options.rules()).withNight(counting).equals(counting);
    return options.with(rules()).with(setsNight ? withNight(counting) : counting);
  }

  private static WorkRules rules(
      int day,
      int week,
      int averageOver,
      List<BreakStep> breaks,
      int shortestBreakMinutes,
      int stretch,
      int weeklyRest) {
    return new WorkRules(
        Duration.ofHours(day),
        Duration.ofHours(week),
        Duration.ofHours(48),
        averageOver,
        breaks,
        Duration.ofMinutes(shortestBreakMinutes),
        Duration.ofHours(11),
        Duration.ofHours(weeklyRest),
        Duration.ofHours(stretch));
  }
}
