package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.cli.CliRun;

/** Schedule rows with a target. 4 May 2026 is a Monday. */
class FlexitimeTest {
  private static final String HEAD = "From,To,Target,Core from,Core to,Days|";
  private static final String OFFICE = HEAD + "06:00,20:00,8:00,09:00,15:00,Mon-Fri";

  @TempDir Path folder;

  /** Ada's records, each as "day of May,in,out". */
  private Month month(String plan, String... records) {
    return new Month(folder)
        .with("--intervals", plan)
        .with(
            "--input",
            "Name,Date,In,Out"
                + Stream.of(records)
                    .map(record -> "|Ada,2026-05-" + record)
                    .collect(Collectors.joining()));
  }

  @Test
  void workInTheFrameFillsTheTargetAndOnlyTheCoreMakesLate() {
    Month month =
        month(OFFICE, "04,05:00,15:00", "05,09:30,15:30", "06,06:00,14:00", "08,15:00,20:00");
    assertThat(month.days("Within")).isEqualTo("4:8 5:6 6:8 8:5");
    assertThat(month.days("Outside")).isEqualTo("4:2");
    assertThat(month.days("Balance")).isEqualTo("4:2 5:-2 7:-8 8:-3");
    assertThat(month.days("Late")).isEqualTo("5:0.5 8:6");
    assertThat(month.days("Findings")).isEqualTo("5:Late 6:Left early 7:Absent 8:Late");
  }

  @Test
  void onlyWorkBeyondTheFrameGoesUncounted() {
    Month month = month(OFFICE, "04,05:00,15:00", "05,07:00,19:00", "06,09:00,21:00");
    assertThat(month.days("Not counted", "--count-early", "0", "--count-late", "30"))
        .isEqualTo("4:1 6:0.5");
  }

  @Test
  void aBreakInTheCoreIsNoGapIfTheScheduleOrARuleHasIt() {
    String[] records = {"04,08:00,12:00", "04,12:30,16:30", "05,07:00,08:30", "05,10:00,16:30"};
    assertThat(month(OFFICE, records).days("Findings")).isEqualTo("4:Gap 5:Gap");
    assertThat(month(OFFICE, records).days("Findings", "--deduct-break", "6=30"))
        .isEqualTo("5:Gap");
    assertThat(month(OFFICE, records).days("Findings", "--required-break", "6=30"))
        .isEqualTo("5:Gap");
    Month withBreak =
        month(
            "From,To,Target,Core from,Core to,Break,Days|06:00,20:00,8,09:00,15:00,30,Mon-Fri",
            records);
    assertThat(withBreak.days("Findings")).isEqualTo("5:Gap");
    assertThat(withBreak.days("Planned")).isEqualTo("4:8 5:8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Von;Bis;Soll;Kernzeit von;Kernzeit bis;Tage|06:00;20:00;7,7;09:00;15:00;Mo-Fr",
        "Kernzeitbeginn;Kernzeitende;Sollzeit;Rahmen von;Rahmen bis;Tage|9:00;15:00;07:42;6:00;20:00;Mo-Fr",
        "Tag;Beginn;Ende;Kernzeit;Tagessoll (Std.)|Mo-Fr;06:00;20:00;09:00 - 15:00;7 h 42 min",
        "Target hours,Core start,Core end,Start,End,Days|0.320833333,9,15,6,20,Mon-Fri",
        "Start,End,Target (min),Core hours,Days|06:00,20:00,462,9:00 to 15:00,Mon-Fri"
      })
  void otherSpellingsMeanTheSame(String plan) {
    Month month = month(plan, "04,09:30,18:00");
    assertThat(month.days("Planned") + " " + month.days("Late")).isEqualTo("4:7.7 4:0.5");
  }

  @Test
  void leaveIsWorthTheTargetAndFillsOnlyWhatWorkLeaves() {
    Month month =
        month(OFFICE, "05,13:00,18:00", "06,07:00,10:00", "07,11:00,18:00", "08,08:00,16:00")
            .with(
                "--leave",
                "Name,Type,From,To,Days|Ada,Vacation,2026-05-04,2026-05-04,|Ada,Vacation,2026-05-05,2026-05-05,0.5"
                    + "|Ada,Sick,2026-05-06,2026-05-06,|Ada,Doctor,2026-05-07 08:00,2026-05-07 11:00,");
    String[] week = {"--period", "2026-05-04..2026-05-08"};
    assertThat(month.days("Leave", week)).isEqualTo("4:8 5:4 6:5 7:1");
    assertThat(month.days("Balance", week)).isEqualTo("5:1");
    assertThat(month.days("Findings", week)).isEmpty();
  }

  @Test
  void aHolidayPlansNothingAndHalfOfOneHalfTheTarget() {
    Month month =
        month(OFFICE, "04,08:00,12:00", "07,08:00,16:00")
            .with(
                "--holidays",
                "Date,Half day|2026-05-04,yes|2026-05-05,|2026-05-06,14:00|2026-05-07,18:00");
    assertThat(month.days("Planned")).isEqualTo("4:4 6:6 7:8");
    assertThat(month.days("Findings")).isEqualTo("6:Absent");
  }

  @Test
  void aFrameOverMidnightKeepsItsTargetWhenTheClocksChange() {
    Month month =
        month(HEAD + "20:00,08:00,8,23:00,04:00,Sat")
            .with("--input", "Name,In,Out|Ada,2026-10-24 22:00,2026-10-25 03:30");
    assertThat(month.days("Planned") + " " + month.days("Balance") + " " + month.days("Left early"))
        .isEqualTo("24:8 24:-1.5 24:0.5");
  }

  @Test
  void aNightThatIsCutAtMidnightHasItsTargetOnce() {
    Month month = month(HEAD + "20:00,08:00,8,,,Mon-Sun", "04,21:00,23:00");
    assertThat(month.days("Planned", "--overnight", "same-day")).isEqualTo("4:8");
  }

  @Test
  void aRotationMayMixFlexitimeWithFixedHours() {
    Month month =
        month(
            "Week,From,To,Target,Days|1,06:00,20:00,7,Mon|2,08:00,16:00,,Mon",
            "04,10:00,17:00",
            "11,10:00,17:00");
    assertThat(month.days("Planned", "--rotation-start", "2026-05-04")).isEqualTo("4:7 11:8");
    assertThat(month.days("Late", "--rotation-start", "2026-05-04")).isEqualTo("11:2");
  }

  @Test
  void twoRowsOfOneFrameGiveTwoCoreTimesAndOneTarget() {
    Month month =
        month(
            HEAD + "06:00,20:00,8,09:00,12:00,Mon|06:00,20:00,8,14:00,16:00,Mon",
            "04,08:00,12:00",
            "04,14:00,15:00");
    assertThat(month.days("Planned") + " " + month.days("Findings")).isEqualTo("4:8 4:Left early");
  }

  @Test
  void aTargetBesideFixedHoursDoesNotEndLateness() {
    Month month = month(HEAD + "08:00,17:00,8,,,Mon", "04,08:15,12:00", "04,13:00,17:00");
    assertThat(month.days("Planned") + " " + month.days("Findings")).isEqualTo("4:8 4:Late");
  }

  @Test
  void aWideFrameDoesNotPairAnEveningWithTheNextMorning() {
    Month month =
        month(HEAD + "05:00,23:00,8,,,Mon-Fri")
            .with(
                "--input",
                "Name,Time|Ada,2026-05-04 17:00|Ada,2026-05-05 08:00|Ada,2026-05-05 17:00|Ada,2026-05-06 08:00");
    assertThat(month.days("Worked")).isEqualTo("5:9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "08:00,14:00,7:42,,;longer than the 6:00 hours",
        "06:00,20:00,8,05:00,15:00;within the frame, 06:00–20:00",
        "06:00,20:00,8,15:00,09:00;end after it starts",
        "06:00,20:00,8,09:00,;both a start and an end",
        "06:00,20:00,,09:00,15:00;needs a target",
        "06:00,20:00,7.42,,;7:42 or, as a decimal, 7:25",
        "06:00,20:00,all day,,;not a number of hours",
        ",,8,,;needs a frame"
      })
  void aBadRowIsNamed(String row, String cause) {
    String plan = OFFICE + "|06:00,20:00,8,09:00,15:00,Sun|" + row + ",Sat";
    assertThat(month(plan, "04,08:00,16:00").refusal()).contains(cause, "row 4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing-all", "missing-per-row"})
  void theComparisonMissesOnlyCoreTime(String result) {
    month(OFFICE, "04,08:00,16:00", "05,10:00,19:00");
    CliRun run =
        CliRun.of(
            "compare",
            "--guess",
            "--result",
            result,
            "--input",
            folder.resolve("input.csv").toString(),
            "--intervals",
            folder.resolve("intervals.csv").toString());
    assertThat(run.out().lines().skip(1))
        .singleElement()
        .asString()
        .contains("2026-05-05 09:00:00,2026-05-05 10:00:00");
  }
}
