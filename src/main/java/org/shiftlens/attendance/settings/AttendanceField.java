package org.shiftlens.attendance.settings;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.automaticColumns;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.clock;
import static org.shiftlens.settings.Values.count;
import static org.shiftlens.settings.Values.hours;
import static org.shiftlens.settings.Values.minutes;
import static org.shiftlens.settings.Values.text;
import static org.shiftlens.settings.Values.unless;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Part;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Millis;

/** The settings that only attendance has, but for those of its {@link PeopleTable}s. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum AttendanceField implements Declared {
  LIST(
      declare(AttendanceOptions.class, AttendanceOptions::list, choice(ListBy.values()))
          .in(Where.LIST)),
  /** It is chosen above the tabs, since it bears on all of them. */
  DEPARTMENT(declare(DepartmentSettings.class, DepartmentSettings::only, text("NAME"))),
  STAFF_DEPARTMENT(
      declare(DepartmentSettings.class, DepartmentSettings::ofStaff, automaticColumn(Slot.STAFF))
          .needs(Slot.STAFF)
          .in(Slot.STAFF)),
  INPUT_DEPARTMENT(
      declare(DepartmentSettings.class, DepartmentSettings::ofRecords, automaticColumn(Slot.INPUT))
          .in(Where.LIST)),
  GRACE(declare(Counting.class, Counting::grace, minutes(24 * 60)).in(Where.TOP)),
  BREAK(
      declare(
              Lens.of(
                  Breaks.class,
                  Breaks::ofInput,
                  (breaks, all) -> breaks.withInput(Objects.requireNonNull(all))),
              automaticColumns(Slot.INPUT, REPEATED))
          .in(Where.BREAKS)),
  INTERVAL_BREAK(
      declare(Breaks.class, Breaks::ofSchedule, automaticColumn(Slot.INTERVALS)).in(Where.BREAKS)),
  BREAK_UNIT(declare(Breaks.class, Breaks::unit, choice(Breaks.Unit.values())).in(Where.BREAKS)),
  DEDUCT_BREAK(
      declare(Breaks.class, Breaks::deducted, BreakStep.LIST)
          .checked(BreakStep::faultIn)
          .in(Where.BREAKS)),
  /** It comes before all that it gives a value. */
  RULES(
      declare(
              Lens.of(
                  AttendanceOptions.class,
                  options -> RulePreset.of(options.rules()),
                  (options, preset) -> preset == null ? options : preset.appliedTo(options)),
              new Value.OneOf<>(
                  List.of(RulePreset.values()),
                  Labelled::label,
                  List.copyOf(EnumSet.complementOf(EnumSet.of(RulePreset.OWN))),
                  Choice::argumentOf))
          .in(Where.RULES)),
  LONGEST_DAY(rule(WorkRules::longestDay, hours(24))),
  LONGEST_WEEK(rule(WorkRules::longestWeek, hours(7 * 24))),
  AVERAGE_WEEK(rule(WorkRules::averageWeek, hours(7 * 24))),
  AVERAGE_OVER(
      rule(WorkRules::averageOver, count("WEEKS"))
          .when(WorkRules.class, rules -> !rules.averageWeek().isZero())
          .checked(
              weeks ->
                  unless(
                      weeks > 0 && weeks <= WorkRules.MOST_WEEKS,
                      WorkRules.class,
                      "weeksRange",
                      WorkRules.MOST_WEEKS))),
  REQUIRED_BREAK(rule(WorkRules::breaks, BreakStep.LIST).checked(BreakStep::faultIn)),
  SHORTEST_BREAK(rule(WorkRules::shortestBreak, minutes(24 * 60))),
  LONGEST_STRETCH(rule(WorkRules::longestStretch, hours(24))),
  DAILY_REST(rule(WorkRules::dailyRest, hours(24))),
  WEEKLY_REST(rule(WorkRules::weeklyRest, hours(7 * 24))),

  ROUND(
      declare(Counting.class, Counting::roundTo, minutes(24 * 60))
          .checked(
              step ->
                  unless(
                      step.isZero() || Millis.HOUR % step.toMillis() == 0,
                      Counting.class,
                      "roundStep"))
          .in(Where.COUNTING)),
  ROUNDING(
      declare(Counting.class, Counting::rounding, choice(Counting.Rounding.values()))
          .when(Counting.class, counting -> !counting.roundTo().isZero())
          .greyed()
          .in(Where.COUNTING)),
  COUNT_EARLY(limit(Counting::countEarly)),
  COUNT_LATE(limit(Counting::countLate)),
  NIGHT_FROM(declare(Counting.class, Counting::nightFrom, clock()).in(Where.COUNTING)),
  NIGHT_TO(declare(Counting.class, Counting::nightTo, clock()).in(Where.COUNTING)),
  /** They name people, so the settings of an export do not spell them out. */
  CORRECTIONS(
      declare(
              AttendanceOptions.class,
              AttendanceOptions::corrections,
              new Value.Items<>(
                  "",
                  REPEATED,
                  text -> {
                    throw new UnsupportedOperationException();
                  },
                  correction -> ""))
          .windowOnly()
          .checked(Correction::faultIn)
          .when(AttendanceOptions.class, options -> !options.corrections().isEmpty())
          .in(Where.CORRECTIONS));

  private final Declaration<?> declaration;

  AttendanceField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  /** Their places in the form. */
  public enum Where implements Section {
    TOP,
    BREAKS,
    COUNTING,
    RULES,
    ACCOUNTS,
    PAY,
    LIST,
    CORRECTIONS
  }

  private static <T> Declaration<T> rule(Part<WorkRules, T> part, Value<T> value) {
    return declare(WorkRules.class, part, value)
        .when(WorkRules.class, rules -> !Objects.equals(rules, WorkRules.NONE))
        .in(Where.RULES);
  }

  /** Minutes before or after the plan. Empty means that all work counts, and 0 that none does. */
  private static Declaration<Duration> limit(Part<Counting, Duration> part) {
    Value.Typed<Duration> minutes = minutes(24 * 60);
    return declare(
            Counting.class,
            part,
            new Value.Typed<>(
                minutes.placeholder(),
                text -> text.isBlank() ? null : minutes.parser().parse(text),
                limit -> Long.toString(limit.toMinutes()),
                minutes.range(),
                () -> Texts.of(Counting.class).get("limit.none")))
        .in(Where.COUNTING);
  }
}
