package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.shiftlens.attendance.accounts.PayBook;
import org.shiftlens.attendance.closed.PayLine;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.records.Timesheet;
import org.shiftlens.records.punches.PairedLog;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.schedule.Occurrences;
import org.shiftlens.schedule.PlannedTime;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.time.Millis;
import org.shiftlens.time.SpanList;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.work.Progress;

/** Random offices around the nights on which the clocks change. */
class AttendancePropertyTest {

  private static final LocalDate FIRST = LocalDate.of(2024, 3, 27);

  @Property(tries = 200, seed = "6", shrinking = ShrinkingMode.OFF)
  void everyFigureEqualsAMinuteByMinuteCount(
      @ForAll long seed, @ForAll RandomMonth.Planning planning) {
    RandomMonth month = new RandomMonth(seed, planning);
    MinuteCount expected = new MinuteCount(month);
    AttendanceOutcome outcome = month.office.run();
    assertThat(outcome.badRecords()).isEmpty();
    DayRows days = outcome.listings().days();
    for (int each = 0; each < RandomMonth.DAYS; each++) {
      int day = each;
      int row = days.rowOf(0, (int) month.first.toEpochDay() + day);
      ToLongFunction<Figure> of = figure -> row < 0 ? 0 : days.get(figure, row);
      assertThat(Figure.ALL.stream().map(figure -> figure + " " + of.applyAsLong(figure)))
          .as("day %d", day)
          .isEqualTo(
              Figure.ALL.stream()
                  .map(figure -> figure + " " + expected.get(day, figure) * Millis.SECOND)
                  .toList());
      assertThat(row < 0 ? 0 : days.amount(Finding.GAP, row))
          .as("gap of day %d", day)
          .isEqualTo(expected.gap(day) * Millis.SECOND);
      assertThat(Figure.ALL)
          .filteredOn(figure -> of.applyAsLong(figure) < 0)
          .isSubsetOf(Figure.BALANCE);
      assertThat(Stream.of(Figure.WITHIN, Figure.LEAVE, Figure.MISSING).mapToLong(of).sum())
          .isEqualTo(of.applyAsLong(Figure.PLANNED));
      assertThat(Stream.of(Figure.WITHIN, Figure.OUTSIDE).mapToLong(of).sum())
          .isEqualTo(of.applyAsLong(Figure.WORKED));
    }
    Lane lane = outcome.timeline(Progress.NONE).orElseThrow().lanes().get(0);
    ToLongFunction<Figure> total =
        figure -> IntStream.range(0, days.size()).mapToLong(row -> days.get(figure, row)).sum();
    assertThat(
            Stream.of(Shade.WITHIN, Shade.OUTSIDE, Shade.MISSING)
                .map(shade -> lane.shade(shade).length()))
        .isEqualTo(
            Stream.of(Figure.WITHIN, Figure.OUTSIDE, Figure.MISSING)
                .map(total::applyAsLong)
                .toList());
    // Only a credit for time that was worked has no span to show it.
    long onCreditDays =
        month.credits.stream()
            .mapToLong(credit -> expected.get(credit.day(), credit.kind()) * Millis.SECOND)
            .sum();
    assertThat(lane.shade(Shade.LEAVE).length())
        .isBetween(total.applyAsLong(Figure.LEAVE) - onCreditDays, total.applyAsLong(Figure.LEAVE));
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
            pairing, Office.planning(randomPlan(random)).punching(punches.toArray(String[]::new)));
    DayRows days = office.run().listings().days();
    Timesheet sheet = days.workforce().sheet();
    PlannedTime plan = new PlannedTime();
    int first = (int) FIRST.toEpochDay();
    days.workforce()
        .plans()
        .addDays(0, first - 3, first + 30, new Occurrences(sheet.schedule()), plan);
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
              long from = log.records().from()[row];
              long to = log.records().to()[row];
              boolean plannedLong = plan.lengthOfShiftAround(from, to) >= 16 * Millis.HOUR;
              assertThat(to - from).isBetween(0L, (plannedLong ? 72 : 16) * Millis.HOUR);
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
      if (day > 4 && day < 23 && random.nextInt(4) == 0) {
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

  @Property(tries = 200, seed = "6", shrinking = ShrinkingMode.OFF)
  void regularAndOvertimeAddUpToTheCountedWork(
      @ForAll long seed, @ForAll RandomMonth.Planning planning, @ForAll Presets.Overtime overtime) {
    Office office =
        new RandomMonth(seed, planning)
            .office
            .with(
                options ->
                    Lens.of(PaySettings.class, PaySettings::overtime).with(options, overtime))
            .table(
                Slot.PAY_RULES,
                "Pay type,Effect,Days,From,Past,Per\nWeekend,replaces,Sat,13:00,,\nMore,replaces,,,plan,day\nLate,adds,,18:00,,");
    AttendanceOutcome outcome = office.run();
    DayRows days = outcome.listings().days();
    PayBook pay = outcome.accounts().pay();

    assertThat(pay.of(0))
        .isNotEmpty()
        .allSatisfy(
            month -> {
              assertThat(
                      month.lines().stream()
                          .filter(
                              line -> line.kind() == PayLine.Kind.WORK || line.kind().isOvertime())
                          .mapToLong(line -> line.hours().toMillis())
                          .sum())
                  .isEqualTo(
                      IntStream.range(0, days.size())
                          .filter(
                              row ->
                                  YearMonth.from(LocalDate.ofEpochDay(days.day(row)))
                                      .equals(month.month()))
                          .mapToLong(
                              row ->
                                  days.get(Figure.WORKED, row) - days.get(Figure.NOT_COUNTED, row))
                          .sum());
              assertThat(month.lines())
                  .allSatisfy(
                      line -> {
                        assertThat(line.offAccount()).isBetween(Duration.ZERO, line.hours());
                        assertThat(pay.reasons(0, month.month(), line.type()))
                            .allMatch(
                                reason ->
                                    reason.date() != null
                                        && (line.kind() == PayLine.Kind.TIME_OFF
                                            || reason.time().length() == reason.millis()));
                      });
            });
  }

  private static String randomPlan(Random random) {
    List<String> rows = new ArrayList<>();
    for (int count = 1 + random.nextInt(3); rows.size() < count; ) {
      LocalTime from = LocalTime.MIN.plusMinutes(30L * random.nextInt(48));
      LocalTime to = from.plusMinutes(30L * (1 + random.nextInt(20)));
      rows.add("A," + from + "," + to + (random.nextBoolean() ? ",Mon-Sun" : ",Mon-Fri"));
    }
    return String.join("\n", rows);
  }

  private static String text(LocalDateTime time) {
    return time.toString().replace('T', ' ');
  }
}
