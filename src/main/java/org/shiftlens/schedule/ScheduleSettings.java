package org.shiftlens.schedule;

import java.time.DayOfWeek;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Values;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;

/**
 * How the interval and holiday tables plan time.
 *
 * @param period the days on which planned time is due; null for those of the records
 */
public record ScheduleSettings(
    ScheduleColumns columns,
    SameTime sameTime,
    Overnight overnight,
    HolidayColumns holidays,
    @Nullable DateRange period,
    DayOfWeek weekStart) {

  private static final int LONGEST_PERIOD_YEARS = 50;

  public static final ScheduleSettings DEFAULT =
      new ScheduleSettings(
          ScheduleColumns.NONE,
          SameTime.FULL_DAY,
          Overnight.NEXT_DAY,
          HolidayColumns.NONE,
          null,
          DayOfWeek.MONDAY);

  public ScheduleSettings withColumns(ScheduleColumns columns) {
    return new ScheduleSettings(columns, sameTime, overnight, holidays, period, weekStart);
  }

  public ScheduleSettings withHolidays(HolidayColumns holidays) {
    return new ScheduleSettings(columns, sameTime, overnight, holidays, period, weekStart);
  }

  public ScheduleSettings withPeriod(@Nullable DateRange period) {
    return new ScheduleSettings(columns, sameTime, overnight, holidays, period, weekStart);
  }

  /** Checks the tables that are there. */
  public void check(SettingsCheck check) {
    check.declared(List.of(ScheduleField.values()), this);
    if (check.inputs().has(Slot.INTERVALS)) {
      boolean named = columns.dayName() != null;
      int flags = columns.weekdays().size();
      Texts texts = Texts.of(ScheduleSettings.class);
      check.that(!named || flags == 0, ScheduleField.DAY_NAME, texts, "flagsOrNames");
      check.that(
          named || flags == 7 || flags == 8, ScheduleField.WEEKDAYS, texts, "weekdayCount", flags);
    }
  }

  static Optional<String> faultOf(DateRange period) {
    boolean bounded =
        ChronoUnit.YEARS.between(period.first(), period.last()) < LONGEST_PERIOD_YEARS
            && period.first().getYear() > 0
            && period.last().getYear() < 9999;
    return Values.unless(
            !period.last().isBefore(period.first()), ScheduleSettings.class, "periodBackwards")
        .or(
            () ->
                Values.unless(
                    bounded, ScheduleSettings.class, "periodTooLong", LONGEST_PERIOD_YEARS));
  }
}
