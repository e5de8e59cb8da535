package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.options.Finding;
import org.shiftlens.records.PairedLog;
import org.shiftlens.records.PunchLog;
import org.shiftlens.records.Timesheet;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.work.Progress;

/** Random offices around the night on which the clocks go forward. */
class AttendancePropertyTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
  private static final LocalDate FIRST = LocalDate.of(2024, 3, 27);
  private static final int DAYS = 7;
  private static final long ORIGIN = FIRST.minusDays(3).atStartOfDay(BERLIN).toEpochSecond() / 60;
  private static final int MINUTES = (DAYS + 8) * 24 * 60;

  /** Minutes from the origin, and the day of the period that they belong to. */
  private record Stretch(int from, int to, int day) {
    boolean holds(int minute) {
      return from <= minute && minute < to;
    }

    int shared(Stretch other) {
      return Math.min(to, other.to) - Math.max(from, other.from);
    }
  }

  @Property(tries = 100, seed = "6")
  void everyFigureEqualsAMinuteByMinuteCount(@ForAll long seed) {
    Random random = new Random(seed);
    List<Stretch> plan = new ArrayList<>();
    Office office = Office.planning(randomPlan(random, plan));
    List<Stretch> records = new ArrayList<>();
    office.working(
        Stream.generate(() -> randomSpan(random, records))
            .limit(1 + random.nextInt(12))
            .toArray(String[]::new));
    List<Stretch> hoursOff = new ArrayList<>();
    int firstOff = random.nextInt(DAYS);
    int lastOff = firstOff + random.nextInt(2);
    office.onLeave(
        "Ada,V,"
            + FIRST.plusDays(firstOff)
            + ","
            + FIRST.plusDays(lastOff)
            + "\nAda,S,"
            + randomSpan(random, hoursOff));
    office.schedule = office.schedule.withPeriod(new DateRange(FIRST, FIRST.plusDays(DAYS - 1)));
    plan.sort(Comparator.comparingInt(Stretch::from));
    records.sort(Comparator.comparingInt(Stretch::from).thenComparingInt(Stretch::to));

    Map<Integer, long[]> expected = new HashMap<>();
    Set<Integer> present = new HashSet<>();
    for (int each = 0; each < MINUTES; each++) {
      int minute = each;
      Stretch planned =
          plan.stream().filter(stretch -> stretch.holds(minute)).findFirst().orElse(null);
      Stretch worked =
          records.stream().filter(stretch -> stretch.holds(minute)).findFirst().orElse(null);
      if (planned == null && worked == null) {
        continue;
      }
      int day = planned != null ? planned.day : dayOf(worked, plan);
      long[] figures = expected.computeIfAbsent(day, unused -> new long[Figure.ALL.size()]);
      boolean off =
          planned != null && ((day >= firstOff && day <= lastOff) || hoursOff.get(0).holds(minute));
      if (worked != null) {
        countWork(figures, planned != null, minute);
      } else {
        figures[(off ? Figure.LEAVE : Figure.MISSING).ordinal()]++;
      }
      if (planned != null && !off && worked == null) {
        figures[Figure.LEFT_EARLY.ordinal()]++;
      } else if (planned != null && !off) {
        figures[Figure.LATE.ordinal()] +=
            present.add(day) ? figures[Figure.LEFT_EARLY.ordinal()] : 0;
        figures[Figure.LEFT_EARLY.ordinal()] = 0;
      }
    }
    expected.keySet().removeIf(day -> day < 0 || day >= DAYS);
    expected.forEach((day, figures) -> applyIdentities(figures, present.contains(day)));

    AttendanceOutcome outcome = office.run();
    DayRows days = outcome.listings().days();
    // A record inside another has no time of its own, but still gives its day a finding.
    assertThat(
            IntStream.range(0, days.size())
                .filter(
                    row ->
                        days.findings(row) != Finding.OVERLAPPING.bit()
                            || days.get(Figure.PLANNED, row) + days.get(Figure.WORKED, row) > 0))
        .hasSize(expected.size());
    Lane lane =
        days.size() == 0 ? null : outcome.timeline(Progress.NONE).orElseThrow().lanes().get(0);
    expected.forEach(
        (day, figures) ->
            assertThat(
                    Figure.ALL.stream()
                        .mapToLong(
                            figure ->
                                days.get(figure, days.rowOf(0, (int) FIRST.toEpochDay() + day)))
                        .toArray())
                .as("day %d", day)
                .isEqualTo(
                    Arrays.stream(figures).map(minutes -> minutes * Millis.MINUTE).toArray()));
    Map.of(
            Shade.WITHIN,
            Figure.WITHIN,
            Shade.MISSING,
            Figure.MISSING,
            Shade.LEAVE,
            Figure.LEAVE,
            Shade.OUTSIDE,
            Figure.OUTSIDE)
        .forEach(
            (shade, figure) ->
                assertThat(lane == null ? 0 : lane.shade(shade).length())
                    .as("%s", shade)
                    .isEqualTo(
                        expected.values().stream()
                            .mapToLong(figures -> figures[figure.ordinal()] * Millis.MINUTE)
                            .sum()));
  }

  @Property(tries = 300, seed = "6")
  void eachPunchIsPairedDroppedOrListedExactlyOnce(
      @ForAll long seed, @ForAll PunchLog.Pairing pairing, @ForAll boolean directed) {
    Random random = new Random(seed);
    List<String> punches = new ArrayList<>();
    for (LocalDateTime time = FIRST.atStartOfDay();
        punches.size() < 30;
        time = time.plusMinutes(random.nextInt(random.nextInt(4) == 0 ? 4 : 1100))) {
      punches.add(
          text(time) + (directed ? "," + List.of("in", "out", "").get(random.nextInt(3)) : ""));
    }
    Collections.shuffle(punches, random);
    Office office =
        PunchTest.paired(
            pairing,
            Office.planning(randomPlan(random, new ArrayList<>()))
                .punching(punches.toArray(String[]::new)));
    Timesheet sheet = office.run().listings().days().workforce().sheet();
    PairedLog log = Objects.requireNonNull(sheet.paired());
    IntToLongFunction timeOf =
        row -> sheet.zone().instantOfStamp(sheet.records().table().column(2).key(row));

    List<Long> accounted = new ArrayList<>();
    SpanList pairs = new SpanList();
    IntStream.range(0, punches.size())
        .filter(log.records()::isGood)
        .forEach(
            row -> {
              pairs.add(log.records().from()[row], log.records().to()[row], row);
              accounted.addAll(List.of(log.records().from()[row], log.records().to()[row]));
              assertThat(log.records().to()[row] - log.records().from()[row])
                  .isBetween(0L, 16 * Millis.HOUR);
            });
    List<Integer> listed =
        Stream.concat(log.dropped().stream(), log.records().badRecords().stream())
            .map(problem -> problem.place().row() - 2)
            .toList();
    listed.forEach(row -> accounted.add(timeOf.applyAsLong(row)));
    assertThat(listed).doesNotHaveDuplicates();
    assertThat(accounted)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, punches.size()).mapToLong(timeOf).boxed().toList());
    assertThat(pairs.union().length())
        .as("no pairs overlap")
        .isEqualTo(
            IntStream.range(0, pairs.size()).mapToLong(i -> pairs.to(i) - pairs.from(i)).sum());
  }

  @Property(tries = 200, seed = "6")
  void forgottenPunchesHarmOnlyTheirOwnShifts(@ForAll long seed) {
    Random random = new Random(seed);
    LocalTime start = LocalTime.of(2 + random.nextInt(21), 0);
    int hours = 6 + random.nextInt(6);
    List<String> punches = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int day = 4; day < 24; day++) {
      LocalDateTime in =
          LocalDate.of(2024, 3, day).atTime(start).plusMinutes(random.nextInt(60) - 30);
      List<String> own = new ArrayList<>(List.of(text(in), text(in.plusHours(hours))));
      if (day > 4 && random.nextInt(4) == 0) {
        own.remove(random.nextInt(2));
      }
      punches.addAll(own);
      expected.add(day + "," + (own.size() == 2 ? hours : 0));
    }
    assertThat(
            Office.planning("A," + start + "," + start.plusHours(hours) + ",Mon-Sun")
                .punching(punches.toArray(String[]::new))
                .rows("Date", "Worked"))
        .isEqualTo(expected);
  }

  private static void countWork(long[] figures, boolean planned, int minute) {
    figures[(planned ? Figure.WITHIN : Figure.OUTSIDE).ordinal()]++;
    ZonedDateTime clock = Instant.ofEpochSecond((ORIGIN + minute) * 60).atZone(BERLIN);
    figures[Figure.NIGHT.ordinal()] += clock.getHour() >= 22 || clock.getHour() < 6 ? 1 : 0;
    figures[Figure.SUNDAY.ordinal()] += clock.getDayOfWeek() == DayOfWeek.SUNDAY ? 1 : 0;
  }

  private static void applyIdentities(long[] figures, boolean present) {
    ToLongFunction<Figure> of = figure -> figures[figure.ordinal()];
    figures[Figure.PLANNED.ordinal()] =
        Stream.of(Figure.WITHIN, Figure.LEAVE, Figure.MISSING).mapToLong(of).sum();
    figures[Figure.WORKED.ordinal()] = Stream.of(Figure.WITHIN, Figure.OUTSIDE).mapToLong(of).sum();
    figures[Figure.BALANCE.ordinal()] =
        Stream.of(Figure.WORKED, Figure.LEAVE).mapToLong(of).sum() - of.applyAsLong(Figure.PLANNED);
    figures[Figure.LEFT_EARLY.ordinal()] *= present ? 1 : 0;
  }

  private static int dayOf(Stretch record, List<Stretch> plan) {
    return plan.stream()
        .filter(stretch -> stretch.shared(record) > 0)
        .max(Comparator.comparingInt(record::shared))
        .orElse(record)
        .day;
  }

  private static String randomPlan(Random random, List<Stretch> occurrences) {
    List<String> rows = new ArrayList<>();
    for (int count = 1 + random.nextInt(3); rows.size() < count; ) {
      LocalTime from = LocalTime.MIN.plusMinutes(30L * random.nextInt(48));
      LocalTime to = LocalTime.MIN.plusMinutes(30L * random.nextInt(48));
      boolean daily = random.nextBoolean();
      rows.add("A," + from + "," + to + (daily ? ",Mon-Sun" : ",Mon-Fri"));
      for (int day = -3; day < DAYS + 4; day++) {
        LocalDate date = FIRST.plusDays(day);
        if (daily || date.getDayOfWeek().getValue() <= 5) {
          occurrences.add(
              new Stretch(
                  minuteOf(date.atTime(from)),
                  minuteOf(date.plusDays(to.isAfter(from) ? 0 : 1).atTime(to)),
                  day));
        }
      }
    }
    return String.join("\n", rows);
  }

  private static String randomSpan(Random random, List<Stretch> spans) {
    LocalDateTime from = FIRST.atStartOfDay().plusMinutes(10L * random.nextInt(DAYS * 144));
    LocalDateTime to =
        from.plusMinutes(70 + 10L * random.nextInt(random.nextInt(8) == 0 ? 200 : 60));
    spans.add(
        new Stretch(
            minuteOf(from),
            minuteOf(to),
            (int) ChronoUnit.DAYS.between(FIRST, from.toLocalDate())));
    return text(from) + "," + text(to);
  }

  private static int minuteOf(LocalDateTime time) {
    ZoneOffsetTransition gap = BERLIN.getRules().getTransition(time);
    return (int)
        ((gap == null ? time.atZone(BERLIN).toEpochSecond() : gap.toEpochSecond()) / 60 - ORIGIN);
  }

  private static String text(LocalDateTime time) {
    return time.toString().replace('T', ' ');
  }
}
