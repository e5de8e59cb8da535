package org.shiftlens.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.settings.Slot;
import org.shiftlens.work.Progress;

/** A row that leaves its dates open is a person's, unless the table proves that it is a sum. */
class OpenDatesTest {
  private record Heading(String name, List<String> values) {}

  private static final List<List<Heading>> KINDS =
      List.of(
          List.of(
              new Heading("Weekly hours", List.of("38.5", "40", "20", "20", "24", "10", "")),
              new Heading("Hours", List.of("40", "20", "20", "30")),
              new Heading("Hours per week", List.of("38:30", "40:00", "20:00", "")),
              new Heading("Stunden pro Monat", List.of("160", "80", "80", "43"))),
          List.of(
              new Heading("Valid from", List.of("2026-06-01", "2025-01-15", "")),
              new Heading("Effective date", List.of("2026-06-01", "2025-01-15", "", "")),
              new Heading("Eintrittsdatum", List.of("13.02.2019", "01.06.2026", "", "")),
              new Heading("Date of hire", List.of("2021-03-01", "", "")),
              new Heading("Eintritt", List.of("13.02.2019", "01.06.2026", "", "")),
              new Heading("Hired", List.of("2021-03-01 00:00:00", "2019-11-18 00:00:00", ""))),
          List.of(
              new Heading("Valid to", List.of("2026-12-31", "", "", "")),
              new Heading("Total vacation days", List.of("30", "25", "28"))),
          List.of(
              new Heading("Department", List.of("Office", "Shop", "")),
              new Heading("Working days", List.of("Mo-Fr", "Mo-We", "any", ""))));

  private static final List<String> NAMES =
      List.of("Ada Berg", "Ben Ott", "Cem Kaya", "Meier (2)", "Dora Lind", "Eli Roth", "Fay Wu");

  static LongStream seeds() {
    return LongStream.range(0, 600);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void keepsEveryRowOfAStaffList(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Heading> columns = new ArrayList<>();
    KINDS.forEach(kind -> columns.add(random.nextInt(columns.size() + 1), any(kind, random)));
    int people = 3 + random.nextInt(NAMES.size() - 2);
    StringBuilder text = new StringBuilder("Name");
    columns.forEach(column -> text.append(';').append(column.name()));
    for (String name : NAMES.subList(0, people)) {
      text.append('\n').append(name);
      columns.forEach(column -> text.append(';').append(any(column.values(), random)));
    }
    Imported read = Reading.text(text.toString());
    assertThat(read.layout().isReshaped()).as(text.toString()).isFalse();
    assertThat(read.table().problems()).as(text.toString()).isEmpty();
    assertThat(read.table().rowCount()).as(text.toString()).isEqualTo(people);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name,Hours,Date/Ada,20,2026-06-02/Ben,20,/Cem,10,/Dora,20,/Eli,15,",
        "Name,Hours,Date/Ada,20,2026-01-01/Ada,20,2026-06-01/Ada,40,/Meier (1),20,/Eli,15,2026-06-01",
        "Date,Hours,Team/2026-06-02,20,Shop/,20,Shop/,10,Office/,20,Shop/,15,Office",
        "Name,Hours,From,To,From 2,To 2/Ada,20,2025-01-01,2025-06-30,2026-01-01,/Ben,40,,,,"
      })
  void aListOfStaffStaysAsItIsWhateverItsHeaders(String rows) {
    Source list = new Source.InProject("a.csv", rows.replace('/', '\n'), ImportChoices.AUTOMATIC);
    Imported read = Sources.read(list, Slot.STAFF, null, Progress.NONE);
    assertThat(String.join("/", Reading.lines(read))).isEqualTo(rows.replace(',', '|'));
  }

  @Test
  void keepsAPersonWhoWasAddedBelowAGap() {
    Imported read =
        Reading.text(
            """
            Name,Hired,Left,Department,Weekly hours
            Ada,2020-03-16,,Shop,20
            Ben,2021-04-19,2026-12-31,Shop,20

            Cem,,,,40

            As of last spring,,,,
            """);
    assertThat(Reading.lines(read)).last().isEqualTo("Cem||||40");
    assertThat(Reading.problems(read)).containsExactly("7 NOTICE");
  }

  @Test
  void leavesOutSumsThatTheHoursAboveThemProve() {
    Imported read =
        Reading.text(
            """
            Name,Date,Hours
            Ada,2026-05-14,13
            Ada,2026-05-15,13.5
            Ada,,26.5
            Ben,2026-05-14,14
            Ben,2026-05-15,12
            Week 20,,26
            """);
    assertThat(read.table().rowCount()).isEqualTo(4);
    assertThat(Reading.problems(read)).containsExactly("4 NOTICE", "7 NOTICE");
  }

  private static <T> T any(List<T> values, SplittableRandom random) {
    return values.get(random.nextInt(values.size()));
  }
}
