package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shiftlens.cli.attendance.PayMinutes.Stay;

/** Random weeks around the ends of months, feasts and changes of the clocks. */
class PayPropertyTest {
  private static final List<String> STARTS =
      List.of("2026-03-19", "2026-04-24", "2026-10-15", "2026-12-17", "2027-03-18", "2026-05-14");
  private static final List<String> OVERTIME = List.of("flsa", "california", "austria", "own");
  private static final int DAYS = 25;

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, 72);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void agreesWithACountOfMinutes(int seed) {
    Random random = new Random(seed * 7919L);
    LocalDate start = LocalDate.parse(STARTS.get(seed / OVERTIME.size() % STARTS.size()));
    String overtime = OVERTIME.get(seed % OVERTIME.size());
    LocalDate first = start.plusDays(random.nextInt(5));
    LocalDate last = start.plusDays(DAYS - 1L - random.nextInt(4));
    Set<LocalDate> holidays =
        Stream.generate(() -> start.plusDays(random.nextInt(DAYS)))
            .limit(3)
            .collect(Collectors.toCollection(TreeSet::new));
    DayOfWeek weekStart = DayOfWeek.of(1 + random.nextInt(7));
    int late = random.nextBoolean() ? 24 * 60 : 60;
    int begin = List.of(8, 14, 22).get(random.nextInt(3));
    int length = random.nextBoolean() ? 8 : 6;
    Map<LocalDate, Stay> plan = new HashMap<>();
    start
        .minusDays(2)
        .datesUntil(start.plusDays(DAYS + 9L))
        .filter(day -> day.getDayOfWeek().getValue() < 6 && !holidays.contains(day))
        .forEach(
            day ->
                plan.put(
                    day,
                    new Stay(
                        day.atTime(begin, 0).atZone(PayMinutes.ZONE),
                        day.atTime(begin, 0).plusHours(length).atZone(PayMinutes.ZONE),
                        0)));
    boolean pauses = random.nextBoolean();
    Map<String, List<Stay>> people = new TreeMap<>();
    List.of("Ada", "Ben", "Cyd")
        .forEach(name -> people.put(name, records(random, start, begin, pauses)));

    Month month =
        new Month(folder)
            .with(
                "--intervals",
                String.format(
                    Locale.ROOT,
                    "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday|%02d:00,%02d:00,1,1,1,1,1,0,0,0",
                    begin,
                    (begin + length) % 24))
            .with(
                "--holidays",
                "Date" + holidays.stream().map(day -> "|" + day).collect(Collectors.joining()))
            .with(
                "--input",
                "Name,In,Out,Break minutes"
                    + people.entrySet().stream()
                        .flatMap(
                            own ->
                                own.getValue().stream()
                                    .map(
                                        stay ->
                                            "|"
                                                + own.getKey()
                                                + ","
                                                + stay.from().toOffsetDateTime()
                                                + ","
                                                + stay.to().toOffsetDateTime()
                                                + ","
                                                + stay.pause()))
                        .collect(Collectors.joining()));
    if (overtime.equals("own")) {
      month.with(
          "--pay-rules",
          "Pay type,Effect,Days,From,Past,Per,At most|Saturday,replaces,Sat,13:00,,,|First two,replaces,,,plan,day,2|Further,replaces,,,plan,day,");
    }
    List<String> options =
        List.of(
            "--premiums",
            "germany",
            "--overtime",
            overtime.equals("own") ? "none" : overtime,
            "--period",
            first + ".." + last,
            "--week-start",
            weekStart.name().substring(0, 3),
            "--count-late",
            Integer.toString(late),
            "--list");
    Function<String, List<Month.Row>> list =
        name -> month.rows(Stream.concat(options.stream(), Stream.of(name)).toArray(String[]::new));
    List<Month.Row> pay = list.apply("pay");
    List<Month.Row> months = list.apply("month");

    people.forEach(
        (name, records) -> {
          Map<String, Long> expected =
              new PayMinutes(records, plan, holidays, weekStart, late)
                  .count(overtime, 5 * length, first, last);
          holidays.stream()
              .filter(
                  day ->
                      day.getDayOfWeek().getValue() < 6
                          && !day.isBefore(first)
                          && !day.isAfter(last))
              .forEach(
                  day ->
                      expected.merge(
                          YearMonth.from(day) + " Paid holiday", 60L * length, Long::sum));
          List<Month.Row> own = pay.stream().filter(row -> row.get("Name").equals(name)).toList();
          assertThat(
                  own.stream()
                      .collect(
                          Collectors.toMap(
                              row -> row.get("Month") + " " + row.get("Pay type"),
                              row -> minutes(row, "Hours"))))
              .as(name)
              .isEqualTo(expected);
          months.stream()
              .filter(row -> row.get("Name").equals(name))
              .forEach(
                  total ->
                      assertThat(
                              own.stream()
                                  .filter(
                                      row ->
                                          row.get("Month").equals(total.get("Month"))
                                              && row.get("Kind").matches("Work|.*overtime"))
                                  .mapToLong(row -> minutes(row, "Hours"))
                                  .sum())
                          .isEqualTo(minutes(total, "Worked") - minutes(total, "Not counted")));
        });
  }

  /** A day has one record with a stated break, or up to two with a gap. */
  private static List<Stay> records(Random random, LocalDate start, int begin, boolean pauses) {
    List<Stay> records = new ArrayList<>();
    ZonedDateTime free = start.atStartOfDay(PayMinutes.ZONE);
    int daysOff = random.nextInt(3);
    for (int day = 0; day < DAYS; day++) {
      int hour = pauses || random.nextInt(4) > 0 ? begin : random.nextInt(24);
      ZonedDateTime from =
          start
              .plusDays(day)
              .atTime(hour, 0)
              .atZone(PayMinutes.ZONE)
              .plusMinutes(random.nextBoolean() ? 0 : random.nextInt(150) - 90);
      if (random.nextInt(10) >= daysOff && !from.isBefore(free)) {
        free = from.plusMinutes(120L + random.nextInt(pauses ? 720 : 420));
        records.add(new Stay(from, free, pauses ? 15 * random.nextInt(4) : 0));
        if (!pauses && random.nextBoolean()) {
          ZonedDateTime again = free.plusMinutes(10L + random.nextInt(180));
          free = again.plusMinutes(30L + random.nextInt(400));
          records.add(new Stay(again, free, 0));
        }
      }
    }
    return records;
  }

  private static long minutes(Month.Row row, String column) {
    return Math.round(Double.parseDouble(row.get(column)) * 60);
  }
}
