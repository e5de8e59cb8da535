package org.shiftlens.schedule;

import static org.shiftlens.settings.Declaration.declare;
import static org.shiftlens.settings.Value.Arity.LISTED;
import static org.shiftlens.settings.Value.Arity.REPEATED;
import static org.shiftlens.settings.Values.automaticColumn;
import static org.shiftlens.settings.Values.choice;
import static org.shiftlens.settings.Values.column;
import static org.shiftlens.settings.Values.columns;
import static org.shiftlens.settings.Values.count;
import static org.shiftlens.settings.Values.date;
import static org.shiftlens.settings.Values.period;
import static org.shiftlens.settings.Values.text;
import static org.shiftlens.settings.Values.unless;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Objects;
import org.shiftlens.settings.Choice;
import org.shiftlens.settings.Declaration;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Section;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Value;
import org.shiftlens.text.Labelled;

/** The settings of the interval table and the holidays. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration does not change once it is made.
public enum ScheduleField implements Declared {
  IDENTIFIERS(
      declare(
              ScheduleColumns.class,
              ScheduleColumns::identifiers,
              columns(Slot.INTERVALS, REPEATED))
          .option("interval-id")
          .in(Where.INTERVALS)),
  FROM(
      declare(ScheduleColumns.class, ScheduleColumns::from, column(Slot.INTERVALS))
          .required()
          .option("interval-from")
          .in(Where.INTERVALS)),
  TO(
      declare(ScheduleColumns.class, ScheduleColumns::to, column(Slot.INTERVALS))
          .required()
          .option("interval-to")
          .in(Where.INTERVALS)),
  WEEKDAYS(
      declare(ScheduleColumns.class, ScheduleColumns::weekdays, columns(Slot.INTERVALS, LISTED))
          .in(Where.INTERVALS)),
  DAY_NAME(
      declare(ScheduleColumns.class, ScheduleColumns::dayName, column(Slot.INTERVALS))
          .when(
              ScheduleColumns.class,
              days -> (days.from() != null && days.weekdays().isEmpty()) || days.dayName() != null)
          .in(Where.INTERVALS)),
  SAME_TIME(
      declare(
              ScheduleSettings.class,
              ScheduleSettings::sameTime,
              new Value.OneOf<>(
                  List.of(SameTime.FULL_DAY, SameTime.IGNORE),
                  Labelled::label,
                  List.of(SameTime.ALWAYS_FULL_DAY, SameTime.IGNORE),
                  reading -> reading == SameTime.IGNORE ? "ignore" : "24h"))
          .in(Where.INTERVALS)),
  OVERNIGHT(
      declare(ScheduleSettings.class, ScheduleSettings::overnight, choice(Overnight.values()))
          .in(Where.NIGHTS)),
  TARGET(
      declare(FlexColumns.class, FlexColumns::target, automaticColumn(Slot.INTERVALS))
          .option("interval-target")
          .in(Where.FLEXITIME)),
  CORE_FROM(
      declare(FlexColumns.class, FlexColumns::coreFrom, automaticColumn(Slot.INTERVALS))
          .in(Where.FLEXITIME)),
  CORE_TO(
      declare(FlexColumns.class, FlexColumns::coreTo, automaticColumn(Slot.INTERVALS))
          .in(Where.FLEXITIME)),
  VALID_FROM(
      declare(Validity.class, Validity::from, automaticColumn(Slot.INTERVALS)).in(Where.VALIDITY)),
  VALID_TO(
      declare(Validity.class, Validity::to, automaticColumn(Slot.INTERVALS)).in(Where.VALIDITY)),
  ROTATION_WEEK(
      declare(Rotation.class, Rotation::week, automaticColumn(Slot.INTERVALS)).in(Where.ROTATION)),
  ROTATION_START(
      declare(Rotation.class, Rotation::start, date()).needs(ROTATION_WEEK).in(Where.ROTATION)),
  ROTATION_WEEKS(rotationWeeks().needs(ROTATION_WEEK).in(Where.ROTATION)),
  HOLIDAY_DATE(
      declare(HolidayColumns.class, HolidayColumns::date, column(Slot.HOLIDAYS))
          .required()
          .option("holiday-column")
          .needs(Slot.HOLIDAYS)
          .in(Where.HOLIDAYS)),
  HOLIDAY_END(
      declare(HolidayColumns.class, HolidayColumns::end, automaticColumn(Slot.HOLIDAYS))
          .in(Where.HOLIDAY_DETAILS)),
  HOLIDAY_END_MEANS(
      declare(
              HolidayColumns.class,
              HolidayColumns::endMeans,
              choice(HolidayColumns.EndMeans.values()))
          .needs(HOLIDAY_END)
          .in(Where.HOLIDAY_DETAILS)),
  HOLIDAY_NAME(
      declare(HolidayColumns.class, HolidayColumns::name, column(Slot.HOLIDAYS))
          .windowOnly()
          .in(Where.HOLIDAY_DETAILS)),
  HOLIDAY_HALF(
      declare(HolidayColumns.class, HolidayColumns::half, automaticColumn(Slot.HOLIDAYS))
          .in(Where.HOLIDAY_DETAILS)),
  HOLIDAY_GROUPS(
      declare(HolidayColumns.class, HolidayColumns::groups, automaticColumn(Slot.HOLIDAYS))
          .in(Where.HOLIDAY_DETAILS)),
  HOLIDAY_REGION_COLUMN(
      declare(HolidayColumns.class, HolidayColumns::regionColumn, automaticColumn(Slot.HOLIDAYS))
          .in(Where.HOLIDAY_DETAILS)),
  HOLIDAY_REGION(
      declare(HolidayColumns.class, HolidayColumns::region, text("NAME"))
          .needs(HOLIDAY_REGION_COLUMN)
          .in(Where.HOLIDAY_DETAILS)),
  PERIOD(
      declare(ScheduleSettings.class, ScheduleSettings::period, period())
          .checked(ScheduleSettings::faultOf)
          .in(Where.CALENDAR)),
  WEEK_START(
      declare(
              ScheduleSettings.class,
              ScheduleSettings::weekStart,
              new Value.OneOf<>(
                  List.of(DayOfWeek.values()),
                  Weekdays::nameOf,
                  List.of(DayOfWeek.values()),
                  day -> Choice.argumentOf(day).substring(0, 3)))
          .in(Where.CALENDAR));

  private final Declaration<?> declaration;

  ScheduleField(Declaration<?> declaration) {
    this.declaration = declaration;
  }

  @Override
  public Declaration<?> declaration() {
    return declaration;
  }

  /** Their places in a form. */
  public enum Where implements Section {
    INTERVALS,
    NIGHTS,
    FLEXITIME,
    VALIDITY,
    ROTATION,
    HOLIDAYS,
    HOLIDAY_DETAILS,
    CALENDAR
  }

  /** A number, or the word for each schedule's own length. */
  private static Declaration<Integer> rotationWeeks() {
    int own = Integer.MIN_VALUE;
    Value.Typed<Integer> count = count("N|" + ScheduleQuestions.OWN_LENGTHS);
    return declare(
            Lens.of(
                Rotation.class,
                rotation -> rotation.weeks() == 0 && rotation.ownLengths() ? own : rotation.weeks(),
                (old, weeks) ->
                    new Rotation(
                        old.week(),
                        old.start(),
                        weeks == null || weeks == own ? 0 : weeks,
                        Objects.equals(weeks, own))),
            new Value.Typed<Integer>(
                count.placeholder(),
                text ->
                    text.strip().equalsIgnoreCase(ScheduleQuestions.OWN_LENGTHS)
                        ? Integer.valueOf(own)
                        : count.parser().parse(text),
                weeks -> weeks == own ? ScheduleQuestions.OWN_LENGTHS : count.spell(weeks)))
        .checked(
            weeks ->
                unless(
                    weeks == own || (weeks >= 0 && weeks <= Rotation.MOST_WEEKS),
                    Rotation.class,
                    "rotationWeeks",
                    Rotation.MOST_WEEKS));
  }
}
