package org.shiftlens.cli.attendance;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * One person's pay, counted minute by minute from the words of the rules. It shares no code with
 * the product.
 */
final class PayMinutes {
  static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

  /** From Easter tables, for the years that the test uses. */
  private static final Set<LocalDate> EASTER_AND_WHITSUN =
      Set.of(
          LocalDate.of(2026, 4, 5),
          LocalDate.of(2026, 5, 24),
          LocalDate.of(2027, 3, 28),
          LocalDate.of(2027, 5, 16));

  /** A record, or a planned shift, with the minutes of its break. */
  record Stay(ZonedDateTime from, ZonedDateTime to, int pause) {
    long minutes() {
      return Duration.between(from, to).toMinutes();
    }

    boolean holds(ZonedDateTime minute) {
      return !minute.isBefore(from) && minute.isBefore(to);
    }
  }

  private record Minute(ZonedDateTime at, LocalDate day, LocalDate begun) {}

  private final Map<LocalDate, Stay> plan;
  private final Set<LocalDate> holidays;
  private final DayOfWeek weekStart;
  private final List<Minute> minutes = new ArrayList<>();

  /** Work more than {@code late} minutes after its day's plan does not count. */
  PayMinutes(
      List<Stay> records,
      Map<LocalDate, Stay> plan,
      Set<LocalDate> holidays,
      DayOfWeek weekStart,
      int late) {
    this.plan = plan;
    this.holidays = holidays;
    this.weekStart = weekStart;
    Stay previous = null;
    LocalDate begun = LocalDate.MIN;
    for (Stay record : records) {
      if (previous == null || previous.to().plusHours(2).isBefore(record.from())) {
        begun = record.from().toLocalDate();
      }
      previous = record;
      List<ZonedDateTime> all =
          LongStream.range(0, record.minutes()).mapToObj(record.from()::plusMinutes).toList();
      Map<LocalDate, Long> planned =
          all.stream()
              .flatMap(minute -> plannedDay(minute).stream())
              .collect(Collectors.groupingBy(day -> day, TreeMap::new, Collectors.counting()));
      LocalDate recordDay =
          planned.entrySet().stream()
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(record.from().toLocalDate());
      int pauseStart = (all.size() - record.pause()) / 2;
      for (int index = 0; index < all.size(); index++) {
        ZonedDateTime at = all.get(index);
        LocalDate day = plannedDay(at).orElse(recordDay);
        Stay shift = plan.get(day);
        if ((index < pauseStart || index >= pauseStart + record.pause())
            && (shift == null || at.isBefore(shift.to().plusMinutes(late)))) {
          minutes.add(new Minute(at, day, begun));
        }
      }
    }
    minutes.sort(Comparator.comparing(Minute::day));
  }

  /**
   * Minutes by month and type, such as "2026-05 Regular", of the days from {@code first} to {@code
   * last}.
   */
  Map<String, Long> count(String overtime, int contractHours, LocalDate first, LocalDate last) {
    Map<String, Long> sums = new TreeMap<>();
    Map<LocalDate, Integer> ofDay = new HashMap<>();
    Map<LocalDate, Integer> ofWeek = new HashMap<>();
    for (Minute minute : minutes) {
      LocalDate day = minute.day();
      LocalDate week = day.with(TemporalAdjusters.previousOrSame(weekStart));
      int inDay = ofDay.merge(day, 1, Integer::sum);
      String type =
          switch (overtime) {
            case "flsa" -> ofWeek.merge(week, 1, Integer::sum) > 40 * 60 ? "Overtime" : "Regular";
            case "austria" -> {
              int inWeek = ofWeek.merge(week, 1, Integer::sum);
              yield inWeek > 40 * 60
                  ? "Overtime"
                  : inWeek > contractHours * 60 ? "Extra" : "Regular";
            }
            case "california" -> {
              boolean seventh = week.datesUntil(week.plusDays(7)).allMatch(ofDay::containsKey);
              yield inDay > (seventh ? 8 : 12) * 60
                  ? "Double time"
                  : seventh || inDay > 8 * 60 || ofWeek.merge(week, 1, Integer::sum) > 40 * 60
                      ? "Overtime"
                      : "Regular";
            }
            default -> {
              long past = inDay - (plan.containsKey(day) ? plan.get(day).minutes() : 0);
              boolean afternoon =
                  minute.at().getDayOfWeek() == DayOfWeek.SATURDAY && minute.at().getHour() >= 13;
              yield afternoon
                  ? "Saturday"
                  : past > 120 ? "Further" : past > 0 ? "First two" : "Regular";
            }
          };
      if (!day.isBefore(first) && !day.isAfter(last)) {
        Stream.of(type, night(minute), special(minute))
            .filter(name -> !name.isEmpty())
            .forEach(name -> sums.merge(YearMonth.from(day) + " " + name, 1L, Long::sum));
      }
    }
    return sums;
  }

  private Optional<LocalDate> plannedDay(ZonedDateTime minute) {
    return Stream.of(minute.toLocalDate().minusDays(1), minute.toLocalDate())
        .filter(day -> plan.containsKey(day) && plan.get(day).holds(minute))
        .findFirst();
  }

  private static boolean runsOn(Minute minute) {
    return minute.at().getHour() < 4 && minute.begun().isBefore(minute.at().toLocalDate());
  }

  private static String night(Minute minute) {
    return runsOn(minute)
        ? "Night 40"
        : minute.at().getHour() < 6 || minute.at().getHour() >= 20 ? "Night 25" : "";
  }

  private String special(Minute minute) {
    LocalDate date = minute.at().toLocalDate();
    int rate =
        Math.max(
            rate(date, minute.at().getHour()), runsOn(minute) ? rate(date.minusDays(1), 23) : 0);
    return rate == 0 ? "" : (rate == 50 ? "Sunday " : "Holiday ") + rate;
  }

  private int rate(LocalDate date, int hour) {
    String day = MonthDay.from(date).toString();
    if (Set.of("--05-01", "--12-25", "--12-26").contains(day)
        || (day.equals("--12-24") && hour >= 14)) {
      return 150;
    }
    if (holidays.contains(date)
        || EASTER_AND_WHITSUN.contains(date)
        || (day.equals("--12-31") && hour >= 14)) {
      return 125;
    }
    return date.getDayOfWeek() == DayOfWeek.SUNDAY ? 50 : 0;
  }
}
