package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.shiftlens.attendance.review.Fix;
import org.shiftlens.attendance.review.OpenFindings;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** A correction has only its person counted again, and must give what a whole run does. */
class RecountTest {
  private static final LocalDate FIRST = LocalDate.of(2024, 3, 4);
  private static final List<String> PEOPLE = List.of("Ada", "Ben", "Cy");

  @Property(tries = 60, seed = "15", shrinking = ShrinkingMode.OFF)
  void everyStepEqualsARunFromScratch(@ForAll long seed, @ForAll boolean punched) {
    Random random = new Random(seed);
    int start = random.nextBoolean() ? 8 : 22;
    Office office = Office.planning("A,%02d:00,%02d:00,Mon-Sun".formatted(start, (start + 8) % 24));
    StringBuilder rows =
        new StringBuilder(punched ? "Who,Group,Time,Way" : "Who,Group,From,To,Break");
    for (String person : PEOPLE) {
      for (int day = 0; day < 6; day++) {
        LocalDateTime from = FIRST.plusDays(day).atTime(start, 10 * random.nextInt(3));
        int fate = day == 2 ? 5 : random.nextInt(6);
        String who = "\n" + person + ",A,";
        String end = fate == 1 ? "" : from.plusHours(8).toString();
        rows.append(
            fate == 0
                ? ""
                : punched
                    ? who + from + "," + (end.isEmpty() ? "" : who + end + ",")
                    : who + from + "," + end + ",30");
      }
    }
    (punched ? office.punching("4T08:00") : office)
        .tables.put(Slot.INPUT, Tables.of("records", rows.toString().replaceAll("(\\d)T", "$1 ")));
    office.with(old -> RulePreset.GERMANY.appliedTo(old));
    Memo memo = new Memo();
    List<Correction> corrections = new ArrayList<>();
    for (int step = 0; step < 12; step++) {
      memo.startRun();
      office.with(old -> old.withCorrections(corrections));
      AttendanceOutcome revised =
          new Attendance(office.records, office.schedule, office.options)
              .run(office.inputs(), memo, Progress.NONE);
      String[] columns = revised.table().names().toArray(String[]::new);
      assertThat(Tables.lines(revised.table(), columns))
          .isEqualTo(Tables.lines(office.run().table(), columns));
      OpenFindings queue = new OpenFindings(revised.listings(), OpenFindings.Filter.NONE);
      int way = random.nextInt(6);
      if (way == 0 && !corrections.isEmpty()) {
        corrections.remove(random.nextInt(corrections.size()));
      } else if (way == 1 || queue.size() == 0) {
        corrections.add(
            new Correction(
                Correction.Kind.STRIKE,
                List.of(PEOPLE.get(random.nextInt(3))),
                FIRST.plusDays(random.nextInt(6)).atTime(start, 0),
                null,
                null,
                ""));
      } else {
        Fix fix =
            way == 2
                ? new Fix.Excuse("Asked")
                : way == 3
                    ? new Fix.Book(Fix.LEAVE.get(random.nextInt(Fix.LEAVE.size())))
                    : new Fix.Supply();
        corrections.addAll(fix.on(queue.get(random.nextInt(queue.size())), queue.days()));
      }
    }
  }
}
