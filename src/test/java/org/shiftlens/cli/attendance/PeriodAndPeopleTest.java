package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who is due, and on which days. */
final class PeriodAndPeopleTest {
  private static final String WEEKDAYS = "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun|";

  @TempDir private Path folder;
  private Month month;

  @BeforeEach
  void start() {
    month = new Month(folder);
  }

  @Test
  void workPastTheLastDayCountsAndMakesNobodyElseDue() {
    month
        .with(
            "--intervals",
            WEEKDAYS
                + "20:00,24:00,0,0,0,1,0,0,0|00:00,04:00,0,0,0,0,1,0,0|12:00,14:00,0,0,0,0,1,0,0")
        .with(
            "--input",
            "Name,In,Out|Ada,2026-05-07 20:00,2026-05-08 04:00|Ben,2026-05-07 20:00,2026-05-08 00:00");
    assertThat(month.days("Worked")).isEqualTo("7:4 8:4 7:4");
    assertThat(month.sum("Missing")).isZero();
  }

  @Test
  void soDoesWorkInTheNightBeforeTheFirstDay() {
    month
        .with("--intervals", WEEKDAYS + "22:00,06:00,1,1,1,1,1,1,1")
        .with(
            "--input",
            "Name,In,Out|Ada,2026-05-05 00:00,2026-05-05 06:00|Ada,2026-05-05 22:00,2026-05-06 06:00");
    assertThat(month.days("Worked")).isEqualTo("4:6 5:8");
    assertThat(month.sum("Missing")).isZero();
  }

  @Test
  void aStrayDateIsNamed() {
    month.with(
        "--input",
        "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ada,2026-06-05,08:00,16:00|Ada,2026-05-05,08:00,16:00");
    assertThat(month.refusal()).contains("row 3", "--period", "2026-05-04..2026-05-05");
    assertThat(month.sum("Planned", "--period", "2026-05-04..2026-05-05")).isEqualTo(16);
  }

  @Test
  void aFortnightOfClosureIsNoStray() {
    month.with(
        "--input",
        "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ada,2026-05-05,08:00,16:00|Ada,2026-05-20,08:00,16:00");
    assertThat(month.sum("Worked")).isEqualTo(24);
  }

  @Test
  void aRecordMayBeAsLongAsItsPlan() {
    month.with("--input", "Name,In,Out|Ada,2026-05-04 07:55,2026-05-05 08:10");
    assertThat(month.days("Findings")).isEqualTo("4:Incomplete");
    assertThat(month.sum("Worked", "--longest-shift", "25", "--period", "2026-05-04..2026-05-05"))
        .isEqualTo(24.25);
    month.with("--intervals", WEEKDAYS + "08:00,08:00,1,0,0,0,0,0,0");
    assertThat(month.sum("Worked")).isEqualTo(24.25);
    assertThat(
            month
                .with("--input", "Name,Time|Ada,2026-05-04 07:55|Ada,2026-05-05 08:10")
                .sum("Worked"))
        .isEqualTo(24.25);
  }

  @Test
  void serialsInTheStaffTableAreDates() {
    month
        .with("--input", "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ada,2026-05-08,08:00,16:00")
        .with("--staff", "Name;Eintritt;Austritt|Ada;46000;|Ben;46147;46148");
    assertThat(
            month.rows().stream()
                .filter(row -> row.get("Name").equals("Ben"))
                .map(row -> row.get("Date")))
        .containsExactly("2026-05-05", "2026-05-06");
  }

  @Test
  void aNumberIsOnePersonUnderItsLatestName() {
    month
        .with(
            "--input",
            "Pers.-Nr.,Name,Datum,Kommen,Gehen|7,Ada Falk,2026-05-06,08:00,16:00|7,Ada Berg,2026-05-04,08:00,16:00|8,Ben Roth,2026-05-04,08:00,16:00")
        .with("--leave", "Name,Von,Bis|Ada Berg,2026-05-05,2026-05-05");
    assertThat(month.rows("--list", "person").stream().map(row -> row.get("Name")))
        .containsExactly("Ada Falk", "Ben Roth");
    assertThat(month.days("Leave")).isEqualTo("5:8");
    assertThat(month.run().err()).contains("several names");
  }

  @Test
  void aTableThatNamesNobodyIsOnePersons() {
    month.with(
        "--input",
        "Ada.csv",
        "Entry,Date,In,Out|E-1,2026-05-04,08:00,16:00|E-2,2026-05-05,08:00,16:00|E-3,2026-05-06,08:00,16:00");
    assertThat(month.days("Person")).isEqualTo("4:Ada 5:Ada 6:Ada");
    assertThat(month.sum("Balance")).isZero();
  }

  @Test
  void unlessItsRecordsOverlap() {
    assertThat(
            month
                .with("--input", "Date,In,Out|2026-05-04,08:00,16:00|2026-05-04,08:05,16:10")
                .refusal())
        .contains("--person");
  }

  @Test
  void severalSchedulesAreNotMergedUnasked() {
    month
        .with(
            "--intervals",
            "Team," + WEEKDAYS + "Early,06:00,14:00,1,1,1,1,1,0,0|Late,14:00,22:00,1,1,1,1,1,0,0")
        .with("--input", "Name,Date,In,Out|Ada,2026-05-04,06:00,14:00");
    assertThat(month.refusal()).contains("Team", "--interval-id");
    assertThat(month.sum("Planned", "--interval-id", "none")).isEqualTo(16);
  }

  @Test
  void thePartsOfOneDayAreOneSchedule() {
    month
        .with(
            "--intervals",
            "Shift,"
                + WEEKDAYS
                + "Morning,08:00,12:00,1,1,1,1,1,0,0|Afternoon,13:00,17:00,1,1,1,1,1,0,0")
        .with("--input", "Name,Date,In,Out|Ada,2026-05-04,08:00,12:00");
    assertThat(month.sum("Planned")).isEqualTo(8);
  }
}
