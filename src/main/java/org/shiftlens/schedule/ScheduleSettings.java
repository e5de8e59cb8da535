package org.shiftlens.schedule;

import java.time.DayOfWeek;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.SettingLines;
import org.shiftlens.settings.SettingsCheck;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;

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
  private static final Texts TEXTS = Texts.of(ScheduleSettings.class);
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

  public void check(SettingsCheck check) {
    columns.check(check, Slot.INTERVALS);
    checkDays(check);
  }

  /** Checks all but the interval table. */
  public void checkDays(SettingsCheck check) {
    holidays.check(check);
    if (period != null) {
      check.that(
          !period.last().isBefore(period.first()),
          ScheduleField.PERIOD,
          TEXTS.get("periodBackwards"));
      check.that(
          ChronoUnit.YEARS.between(period.first(), period.last()) < LONGEST_PERIOD_YEARS
              && period.first().getYear() > 0
              && period.last().getYear() < 9999,
          ScheduleField.PERIOD,
          TEXTS.get("periodTooLong", LONGEST_PERIOD_YEARS));
    }
  }

  public void describe(SettingLines lines) {
    lines
        .add(ScheduleField.IDENTIFIERS, columns.identifiers())
        .add(ScheduleField.FROM, columns.from())
        .add(ScheduleField.TO, columns.to())
        .add(ScheduleField.WEEKDAYS, columns.weekdays())
        .add(ScheduleField.DAY_NAME, columns.dayName())
        .add(ScheduleField.VALID_FROM, columns.validity().from())
        .add(ScheduleField.VALID_TO, columns.validity().to())
        .add(ScheduleField.WEEK_START, Weekdays.nameOf(weekStart))
        .add(ScheduleField.SAME_TIME, sameTime)
        .add(ScheduleField.HOLIDAY_DATE, holidays.date())
        .add(ScheduleField.HOLIDAY_END, holidays.end())
        .add(
            ScheduleField.HOLIDAY_END_MEANS,
            holidays.endMeans() == HolidayColumns.EndMeans.DAY_AFTER
                ? holidays.endMeans().label()
                : "")
        .add(ScheduleField.HOLIDAY_REGION_COLUMN, holidays.regionColumn())
        .add(ScheduleField.HOLIDAY_REGION, holidays.region())
        .add(ScheduleField.HOLIDAY_HALF, holidays.half())
        .add(ScheduleField.HOLIDAY_GROUPS, holidays.groups())
        .add(ScheduleField.OVERNIGHT, overnight);
    Rotation rotation = columns.rotation();
    if (rotation.week() != null && rotation.start() != null) {
      lines
          .add(ScheduleField.ROTATION_WEEK, rotation.week())
          .add(ScheduleField.ROTATION_START, DisplayText.date(rotation.start()))
          .add(
              ScheduleField.ROTATION_WEEKS,
              rotation.weeks() == 0 ? "" : Integer.toString(rotation.weeks()));
    }
  }
}
