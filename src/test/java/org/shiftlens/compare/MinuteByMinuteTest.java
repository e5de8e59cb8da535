package org.shiftlens.compare;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.shiftlens.records.RecordDetails;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.settings.Part;
import org.shiftlens.table.Cell;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Millis;
import org.shiftlens.work.Progress;

/** Holds all six results against a calculation that looks at one minute after another. */
class MinuteByMinuteTest {
  /**
   * Each starts three days before a change of the clocks: by an hour, at midnight, and by half an
   * hour.
   */
  private static final List<ZonedDateTime> STARTS =
      Stream.of(
              "2024-03-28T00:00+01:00[Europe/Berlin]",
              "2024-10-24T00:00+02:00[Europe/Berlin]",
              "2017-10-12T00:00-03:00[America/Sao_Paulo]",
              "2018-02-15T00:00-02:00[America/Sao_Paulo]",
              "2024-04-04T00:00+11:00[Australia/Lord_Howe]",
              "2024-12-28T00:00Z[UTC]")
          .map(ZonedDateTime::parse)
          .toList();

  private static final int[] CLOCK_MINUTES = {
    0, 30, 120, 135, 150, 180, 360, 480, 720, 1320, 1380, 1410, 1440
  };

  private record Rec(int index, String group, long from, long to, LocalDate day) {}

  private record Occurrence(
      int row, String group, String times, LocalDate day, long from, long to) {
    boolean holds(long minute) {
      return from <= minute && minute < to;
    }
  }

  private record Row(int record, int scheduleRow, long from, long to, String relation) {}

  private final Case given = new Case();
  private final List<Rec> records = new ArrayList<>();
  private final List<Occurrence> occurrences = new ArrayList<>();

  @Property(seed = "2024", tries = 400)
  void allResultsAgreeMinuteByMinute(@ForAll long seed) {
    MinuteByMinuteTest world = new MinuteByMinuteTest();
    world.invent(new Random(seed));
    for (CompareResult result : CompareResult.values()) {
      Table table = world.given.run(result).table();
      List<String> expected =
          world.expected(result).stream().map(row -> world.line(row, result)).toList();
      assertThat(Tables.lines(table)).as("%s of %s", result, world.given).isEqualTo(expected);
    }
    assertThat(world.given.run(CompareResult.OVERLAP_ALL).totals(Progress.NONE).figures())
        .as("totals of %s", world.given)
        .extracting(total -> ((Cell.Elapsed) total.value()).millis() / Millis.MINUTE)
        .containsExactly(
            world.minutesOnce(CompareResult.OVERLAP_ALL),
            world.minutesOnce(CompareResult.MISSING_ALL),
            world.minutesOnce(CompareResult.NOT_INCLUDED));
  }

  private void invent(Random random) {
    ZonedDateTime start = STARTS.get(random.nextInt(STARTS.size()));
    LocalDate first = start.toLocalDate();
    given.zone = start.getZone();
    Part<RecordDetails, RecordDetails.Clock> clock = RecordDetails::clock;
    given.details = clock.with(given.details, RecordDetails.Clock.TWENTY_FOUR);
    given.sameTime = SameTime.values()[random.nextInt(2)];
    given.overnight = Overnight.values()[random.nextInt(2)];
    given.holidayFlag = random.nextInt(4) > 0;
    if (random.nextInt(4) == 0) {
      given.identifiers = List.of();
      given.intervalIdentifiers = List.of();
    }
    if (random.nextInt(3) == 0) {
      given.period =
          new DateRange(
              first.plusDays(random.nextInt(14) - 10), first.plusDays(3 + random.nextInt(12)));
    }
    random
        .ints(random.nextInt(3), 0, 7)
        .forEach(day -> given.holidays.add(first.plusDays(day).toString()));
    int rows = 1 + random.nextInt(random.nextInt(5) == 0 ? 24 : 5);
    IntStream.range(0, rows).forEach(row -> inventInterval(random, row, first));
    IntStream.range(0, 1 + random.nextInt(7)).forEach(index -> inventRecord(random, index, first));
  }

  private void inventRecord(Random random, int index, LocalDate first) {
    LocalDateTime from =
        first
            .plusDays(random.nextInt(6))
            .atStartOfDay()
            .plusMinutes(clock(random) + random.nextInt(3) * 7);
    LocalDateTime to =
        from.plusMinutes(
            random.nextInt(8) == 0 ? 0 : 15 * random.nextInt(random.nextBoolean() ? 40 : 200));
    String group = random.nextBoolean() ? "A" : "B";
    given.records.add(String.join(",", "P" + index, group, text(from), text(to)));
    records.add(
        new Rec(index, matched(group), minute(from), minute(to), wall(minute(from)).toLocalDate()));
  }

  private void inventInterval(Random random, int row, LocalDate first) {
    int from = random.nextInt(3) == 0 ? 1320 : clock(random) % 1440;
    int to = random.nextInt(3) == 0 ? 360 : clock(random);
    int[] flags = random.ints(8, 0, 3).map(value -> Math.min(value, 1)).toArray();
    String group = "AABC".substring(row % 4, row % 4 + 1);
    String times =
        String.format(
            Locale.ROOT, "%02d:%02d:00,%02d:%02d:00", from / 60, from % 60, to / 60, to % 60);
    given.intervals.add(
        times.replace("24:00:00", "24:00")
            + ","
            + IntStream.of(flags).mapToObj(Integer::toString).collect(Collectors.joining(","))
            + ","
            + group);
    for (LocalDate day : first.minusDays(12).datesUntil(first.plusDays(18)).toList()) {
      boolean valid =
          given.holidays.contains(day.toString())
              ? given.holidayFlag && flags[7] == 1
              : flags[day.getDayOfWeek().getValue() - 1] == 1;
      for (int[] span : valid ? spansOf(from, to) : new int[0][]) {
        occurrences.add(
            new Occurrence(
                row,
                matched(group),
                times,
                day,
                minute(day.atStartOfDay().plusMinutes(span[0])),
                minute(day.atStartOfDay().plusMinutes(span[1]))));
      }
    }
  }

  private int[][] spansOf(int from, int to) {
    if (from < to) {
      return new int[][] {{from, to}};
    }
    if (from == to) {
      return given.sameTime == SameTime.IGNORE ? new int[0][] : new int[][] {{from, from + 1440}};
    }
    return given.overnight == Overnight.NEXT_DAY
        ? new int[][] {{from, to + 1440}}
        : new int[][] {{0, to}, {from, 1440}};
  }

  private List<Row> expected(CompareResult result) {
    List<Row> rows = new ArrayList<>();
    if (result == CompareResult.MISSING_ALL) {
      LocalDate first =
          given.period != null
              ? given.period.first()
              : records.stream().map(Rec::day).min(LocalDate::compareTo).orElseThrow();
      LocalDate last =
          given.period != null
              ? given.period.last()
              : records.stream().map(Rec::day).max(LocalDate::compareTo).orElseThrow();
      for (Occurrence planned : occurrences) {
        List<Rec> own =
            records.stream().filter(rec -> rec.group().equals(planned.group())).toList();
        if (!planned.day().isBefore(first) && !planned.day().isAfter(last)) {
          runs(
              planned.from(),
              planned.to(),
              minute -> own.stream().noneMatch(rec -> holds(rec, minute)),
              -1,
              planned.row(),
              "",
              rows);
        }
      }
    } else {
      records.forEach(rec -> addRowsOf(rec, result, rows));
    }
    rows.sort(
        Comparator.comparingInt(Row::record)
            .thenComparingLong(Row::from)
            .thenComparingLong(Row::to)
            .thenComparingInt(Row::scheduleRow));
    return rows;
  }

  private void addRowsOf(Rec rec, CompareResult result, List<Row> rows) {
    List<Occurrence> own =
        occurrences.stream()
            .filter(
                planned ->
                    planned.group().equals(rec.group())
                        && Math.abs(planned.day().toEpochDay() - rec.day().toEpochDay()) <= 3)
            .toList();
    boolean all = result == CompareResult.CLASSIFICATION;
    for (Occurrence planned : own) {
      boolean repeated =
          own.stream()
              .anyMatch(
                  other ->
                      other.row() < planned.row()
                          && other.day().equals(planned.day())
                          && other.times().equals(planned.times()));
      if (all
          || result == CompareResult.OVERLAP_ALL
          || (result == CompareResult.OVERLAP_FIRST && !repeated)) {
        runs(
            planned.from(),
            planned.to(),
            minute -> holds(rec, minute),
            rec.index(),
            planned.row(),
            "Overlapping intervals",
            rows);
      }
      if ((all || result == CompareResult.MISSING_PER_ROW)
          && (planned.day().equals(rec.day())
              || LongStream.range(rec.from(), rec.to()).anyMatch(planned::holds))) {
        runs(
            planned.from(),
            planned.to(),
            minute -> !holds(rec, minute),
            rec.index(),
            planned.row(),
            "Missing intervals",
            rows);
      }
    }
    if (all || result == CompareResult.NOT_INCLUDED) {
      runs(
          rec.from(),
          rec.to(),
          minute -> own.stream().noneMatch(planned -> planned.holds(minute)),
          rec.index(),
          -1,
          "Times not included in intervals",
          rows);
    }
  }

  /** The minutes of a result's rows, each counted once for its group. */
  private long minutesOnce(CompareResult result) {
    Map<String, LongSet> minutes = new HashMap<>();
    for (Row row : expected(result)) {
      String group =
          row.record() >= 0
              ? records.get(row.record()).group()
              : matched(given.intervals.get(row.scheduleRow()).replaceFirst(".*,", ""));
      LongStream.range(row.from(), row.to())
          .forEach(minutes.computeIfAbsent(group, same -> new LongOpenHashSet())::add);
    }
    return minutes.values().stream().mapToLong(Set::size).sum();
  }

  private static void runs(
      long from,
      long to,
      LongPredicate counts,
      int record,
      int scheduleRow,
      String relation,
      List<Row> rows) {
    for (long minute = from, start = from; minute <= to; minute++) {
      if (minute == to || !counts.test(minute)) {
        if (start < minute) {
          rows.add(new Row(record, scheduleRow, start, minute, relation));
        }
        start = minute + 1;
      }
    }
  }

  private String line(Row row, CompareResult result) {
    return String.join(
        ",",
        row.record() < 0 ? "-,-,-,-" : given.records.get(row.record()),
        row.scheduleRow() < 0
            ? "-" + ",-".repeat(10)
            : given.intervals.get(row.scheduleRow()).replace("24:00,", "24:00:00,"),
        text(wall(row.from())),
        text(wall(row.to())) + (result == CompareResult.CLASSIFICATION ? "," + row.relation() : ""),
        String.format(Locale.ROOT, "%.4f", (row.to() - row.from()) / 60.0));
  }

  private String matched(String group) {
    return given.identifiers.isEmpty() ? "" : group;
  }

  private long minute(LocalDateTime wall) {
    ZoneOffsetTransition change = given.zone.getRules().getTransition(wall);
    return (change != null && change.isGap()
            ? change.toEpochSecond()
            : wall.atZone(given.zone).toEpochSecond())
        / 60;
  }

  private LocalDateTime wall(long minute) {
    return LocalDateTime.ofInstant(Instant.ofEpochSecond(minute * 60), given.zone);
  }

  private static boolean holds(Rec rec, long minute) {
    return rec.from() <= minute && minute < rec.to();
  }

  private static int clock(Random random) {
    return CLOCK_MINUTES[random.nextInt(CLOCK_MINUTES.length)];
  }

  private static String text(LocalDateTime time) {
    return time.toString().replace('T', ' ') + ":00";
  }
}
