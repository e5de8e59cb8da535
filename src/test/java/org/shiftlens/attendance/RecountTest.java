package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.closed.ClosedMonth;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.PersonLanes;
import org.shiftlens.attendance.review.Fix;
import org.shiftlens.attendance.review.OpenFinding;
import org.shiftlens.attendance.review.OpenFindings;
import org.shiftlens.attendance.settings.AccountColumns;
import org.shiftlens.attendance.settings.AccountSettings;
import org.shiftlens.attendance.settings.Booking;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.attendance.totals.DayList;
import org.shiftlens.attendance.totals.Heading;
import org.shiftlens.records.kinds.TimeKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.timeline.Lane;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** A correction has only its person counted again, and must give what a whole run does. */
class RecountTest {
  private static final YearMonth CLOSED = YearMonth.of(2024, 2);
  private static final LocalDate FIRST = CLOSED.atDay(26);
  private static final int DAYS = 9;
  private static final List<String> PEOPLE = List.of("Ada", "Ben", "Cy");

  @Property(tries = 60, seed = "15", shrinking = ShrinkingMode.OFF)
  void everyStepEqualsARunFromScratch(@ForAll long seed, @ForAll boolean punched) {
    Random random = new Random(seed);
    int start = random.nextBoolean() ? 8 : 22;
    List<String> rows = records(random, start, punched);
    Office office = office(start, punched, random.nextBoolean());
    office.tables.put(Slot.INPUT, tableOf(rows.stream()));
    boolean filesGo = random.nextBoolean();
    Memo memo = new Memo();
    List<Correction> corrections = new ArrayList<>();
    OpenFindings queue = null;
    for (int step = 0; step < 14; step++) {
      memo.startRun();
      office.with(old -> old.withCorrections(corrections));
      AttendanceOutcome revised =
          new Attendance(office.records, office.schedule, office.options)
              .run(office.inputs(), memo, Progress.NONE);
      AttendanceOutcome whole = office.run();
      assertThat(allOf(revised, memo)).isEqualTo(allOf(whole, new Memo()));
      queue = new OpenFindings(revised.listings(), OpenFindings.Filter.NONE, queue);
      assertThat(allOf(queue))
          .hasSize(queue.total())
          .isEqualTo(allOf(new OpenFindings(whole.listings(), OpenFindings.Filter.NONE)));
      if (step == 4) {
        List<ClosedMonth> closed =
            new Closing(revised.accounts(), CLOSED, Progress.NONE)
                .signed(new Signature("Grace", FIRST));
        office.with(old -> old.with(old.accounts().withClosed(closed)));
      } else if (step == 8 && filesGo) {
        office.tables.put(
            Slot.INPUT, tableOf(rows.stream().filter(row -> !row.contains(CLOSED.toString()))));
      } else {
        correct(corrections, revised, random, start);
      }
    }
  }

  @Test
  void theOthersAreNotCountedAgain() {
    Office office = office(8, false, false);
    office.tables.put(Slot.INPUT, tableOf(records(new Random(15), 8, false).stream()));
    Memo memo = new Memo();
    Supplier<DayRows> run =
        () -> {
          memo.startRun();
          return new Attendance(office.records, office.schedule, office.options)
              .run(office.inputs(), memo, Progress.NONE)
              .listings()
              .days();
        };
    DayRows before = run.get();
    office.corrected(strike("Ben", 2, 8));
    DayRows after = run.get();
    assertThat(
            PEOPLE.stream().filter(name -> after.keeps(before, after.people().find(List.of(name)))))
        .containsExactly("Ada", "Cy");
  }

  /** Every list, the accounts among them, and the shades of the timeline. */
  private static List<String> allOf(AttendanceOutcome outcome, Memo memo) {
    List<String> lines = new ArrayList<>();
    for (ListBy by : ListBy.values()) {
      Table table = outcome.listings().get(by, Progress.NONE).table();
      lines.addAll(Tables.lines(table, table.names().toArray(String[]::new)));
    }
    for (Lane lane :
        PersonLanes.timeline(outcome.listings().days(), outcome.listing(), memo, Progress.NONE)
            .lanes()) {
      new TreeMap<>(lane.shades())
          .forEach(
              (shade, spans) ->
                  IntStream.range(0, spans.size())
                      .forEach(at -> lines.add(shade + " " + spans.from(at) + " " + spans.to(at))));
    }
    Table days = outcome.table();
    for (int row = 0; row < days.rowCount(); row++) {
      assertThat(days.column(days.indexOf(Heading.LEAVE_TYPE)).cell(row).text())
          .isEqualTo(DayList.leaveTypes(outcome.listings().days(), row));
    }
    return lines;
  }

  private static List<OpenFinding> allOf(OpenFindings queue) {
    return IntStream.range(0, queue.size()).mapToObj(queue::get).toList();
  }

  /** Also in the closed month, where that makes a difference to be listed. */
  private static void correct(
      List<Correction> corrections, AttendanceOutcome outcome, Random random, int start) {
    OpenFindings queue = new OpenFindings(outcome.listings(), OpenFindings.Filter.NONE);
    assertThat(IntStream.range(0, queue.size()).map(at -> queue.get(at).day()))
        .noneMatch(
            day ->
                outcome.accounts().settings().firstOpen().isPresent()
                    && day <= DateRange.of(CLOSED).lastDay());
    int way = random.nextInt(7);
    String anybody = PEOPLE.get(random.nextInt(PEOPLE.size()));
    if (way == 0 && !corrections.isEmpty()) {
      corrections.remove(random.nextInt(corrections.size()));
    } else if (way == 1 || queue.size() == 0) {
      corrections.add(strike(anybody, random.nextInt(DAYS), start));
    } else if (way == 2) {
      LocalDate first = FIRST.plusDays(random.nextInt(DAYS));
      corrections.add(
          Correction.leave(
              List.of(anybody),
              new DateRange(first, first.plusDays(2)),
              new Correction.TimeOff(TimeKind.VACATION, Correction.Extent.DAYS),
              ""));
    } else {
      Fix fix =
          way == 3
              ? new Fix.Excuse("Asked")
              : way == 4
                  ? new Fix.Book(Fix.LEAVE.get(random.nextInt(Fix.LEAVE.size())))
                  : new Fix.Supply();
      corrections.addAll(fix.on(queue.get(random.nextInt(queue.size())), queue.days()));
    }
  }

  private static Correction strike(String person, int day, int start) {
    return new Correction(
        Correction.Kind.STRIKE,
        List.of(person),
        FIRST.plusDays(day).atTime(start, 0),
        null,
        null,
        "");
  }

  private static Office office(int start, boolean punched, boolean withContract) {
    Office office = Office.planning("A,%02d:00,%02d:00,Mon-Sun".formatted(start, (start + 8) % 24));
    if (punched) {
      office.punching("4T08:00");
    }
    return office
        .table(
            Slot.STAFF,
            "Who,Department,Opening balance,Vacation days,Weekly hours\nAda,Shop,10:30,30,\nBen,Shop,-2:00,25,\nCy,Office,0:00,20,"
                + (withContract ? "30" : ""))
        .with(
            old ->
                RulePreset.GERMANY
                    .appliedTo(old)
                    .with(new StaffColumns(Tables.refs("Who"), List.of(), null, null))
                    .with(
                        new AccountSettings(
                            AccountColumns.NONE,
                            Duration.ofHours(8),
                            List.of(
                                new Booking(
                                    List.of("Ada"), FIRST.plusDays(5), Duration.ofHours(-3), "")),
                            List.of())));
  }

  /** The header first. Everybody is on time on one day of each month. */
  private static List<String> records(Random random, int start, boolean punched) {
    List<String> rows =
        new ArrayList<>(List.of(punched ? "Who,Group,Time,Way" : "Who,Group,From,To,Break"));
    for (String person : PEOPLE) {
      for (int day = 0; day < DAYS; day++) {
        boolean sure = day == 2 || day == 6;
        LocalDateTime from = FIRST.plusDays(day).atTime(start, sure ? 0 : 10 * random.nextInt(3));
        int fate = sure ? 5 : random.nextInt(6);
        String who = person + ",A,";
        String end = fate == 1 ? "" : from.plusHours(8).toString();
        if (fate > 0) {
          rows.add(
              punched
                  ? who + from + "," + (end.isEmpty() ? "" : "\n" + who + end + ",")
                  : who + from + "," + end + ",30");
        }
      }
    }
    return rows;
  }

  private static Table tableOf(Stream<String> rows) {
    return Tables.of("records", rows.collect(Collectors.joining("\n")).replaceAll("(\\d)T", "$1 "));
  }
}
