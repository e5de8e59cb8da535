package org.shiftlens.timeline.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.DisplayText;
import org.shiftlens.time.Millis;
import org.shiftlens.time.Zone;

/**
 * The two rows of the time axis: days over times, months over days, or years over months.
 *
 * @param minor they may start left of the view, as may the major ones
 */
public record AxisTicks(Unit unit, List<Tick> major, List<Tick> minor) {
  private static final Texts TEXTS = Texts.of(AxisTicks.class);
  private static final int[] MINUTE_STEPS = {1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720};
  private static final double TIME_ROOM = 44;
  private static final double DAY_ROOM = 17;
  private static final double WEEK_ROOM = 24;
  private static final double MONTH_ROOM = 10;

  /** What the minor ticks count. */
  public enum Unit {
    TIMES,
    DAYS,
    WEEKS,
    MONTHS,
    YEARS
  }

  /**
   * A stretch of the axis.
   *
   * @param labels the longest first; the first that fits is shown
   */
  public record Tick(long from, long to, List<String> labels) {}

  public static AxisTicks of(TimeScale scale, Zone zone) {
    Calendar calendar = new Calendar(scale.days(zone), zone);
    LocalDate first = scale.days(zone).first();
    LocalDate month = first.withDayOfMonth(1);
    for (int minutes : MINUTE_STEPS) {
      if (scale.pixels(minutes * Millis.MINUTE) >= TIME_ROOM) {
        return new AxisTicks(
            Unit.TIMES,
            calendar.ticks(first, Period.ofDays(1), "axis.dates"),
            times(scale, zone, minutes * Millis.MINUTE));
      }
    }
    double day = scale.pixels(Millis.DAY);
    if (7 * day >= WEEK_ROOM) {
      List<Tick> months = calendar.ticks(month, Period.ofMonths(1), "axis.monthsOfYear");
      return day >= DAY_ROOM
          ? new AxisTicks(Unit.DAYS, months, calendar.ticks(first, Period.ofDays(1), "axis.days"))
          : new AxisTicks(
              Unit.WEEKS,
              months,
              calendar.ticks(first.with(DayOfWeek.MONDAY), Period.ofWeeks(1), "axis.weeks"));
    }
    int years = (int) Math.ceil(TIME_ROOM / (365 * day));
    LocalDate year = LocalDate.of(first.getYear() - Math.floorMod(first.getYear(), years), 1, 1);
    List<Tick> major = calendar.ticks(year, Period.ofYears(years), "axis.years");
    return 30 * day >= MONTH_ROOM
        ? new AxisTicks(
            Unit.MONTHS, major, calendar.ticks(month, Period.ofMonths(1), "axis.months"))
        : new AxisTicks(Unit.YEARS, major, List.of());
  }

  /** Walks elapsed time, so that a skipped hour has no tick and a repeated one has two. */
  private static List<Tick> times(TimeScale scale, Zone zone, long step) {
    long stride = step > 15 * Millis.MINUTE ? 15 * Millis.MINUTE : step;
    long midnight = zone.startOf(zone.dayOf(scale.from()));
    List<Tick> ticks = new ArrayList<>();
    for (long at = midnight + (scale.from() - midnight) / stride * stride;
        at < scale.to();
        at += stride) {
      long time = Millis.timeOfDay(zone.toWall(at));
      if (time % step == 0) {
        ticks.add(new Tick(at, at + step, List.of(DisplayText.time(time))));
      }
    }
    return ticks;
  }

  private record Calendar(DateRange days, Zone zone) {
    List<Tick> ticks(LocalDate first, Period step, String patternsKey) {
      List<DateTimeFormatter> formats =
          Stream.of(TEXTS.get(patternsKey).split("\\|", -1))
              .map(pattern -> DateTimeFormatter.ofPattern(pattern, Language.locale()))
              .toList();
      List<Tick> ticks = new ArrayList<>();
      for (LocalDate day = first; !day.isAfter(days.last()); day = day.plus(step)) {
        ticks.add(
            new Tick(
                startOf(day), startOf(day.plus(step)), formats.stream().map(day::format).toList()));
      }
      return ticks;
    }

    private long startOf(LocalDate day) {
      return zone.startOf((int) day.toEpochDay());
    }
  }
}
