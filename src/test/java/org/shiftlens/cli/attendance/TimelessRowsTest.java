package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows without times, which are free days, leave or hours. */
final class TimelessRowsTest {
  @TempDir private Path folder;
  private Month month;

  @BeforeEach
  void start() {
    month = new Month(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {",", "N/A,N/A", "--:--,--:--", "-,", "frei,", "OFF,OFF"})
  void aDayWithoutWorkIsNoBadRecord(String times) {
    month.with(
        "--input",
        "Name,Date,In,Out|Ada,2026-05-04,08:00,16:30|Ada,2026-05-05,"
            + times
            + "|Ada,2026-05-06,08:00,16:30");
    assertThat(month.run().status()).isZero();
    assertThat(month.days("Findings")).isEqualTo("5:Absent");
  }

  @ParameterizedTest
  @ValueSource(strings = {"?,?", "late,", ",16:00", "Urlaub,16:00"})
  void whatMayHideWorkStaysBad(String times) {
    month.with(
        "--input",
        "Name,Date,In,Out|Ada,2026-05-04,08:00,16:30|Ada,2026-05-05,"
            + times
            + "|Ada,2026-05-06,08:00,16:30");
    assertThat(month.days("Findings")).isEqualTo("5:Incomplete");
  }

  @ParameterizedTest
  @CsvSource({
    "'Urlaub,', Vacation",
    "',sick', Sickness",
    "'K,K', Sickness",
    "'Zeitausgleich,-', From account"
  })
  void aWordForLeaveIsThatLeave(String times, String column) {
    assertThat(
            month
                .with(
                    "--input",
                    "Name,Date,In,Out|Ada,2026-05-04,08:00,16:30|Ada,2026-05-05," + times)
                .days(column))
        .isEqualTo("5:8");
  }

  @Test
  void hoursAloneAddUpAndHaveNoPlaceInTheDay() {
    month.with(
        "--input",
        "Date,Person,Duration|2026-05-04,Ada,2:45|2026-05-04,Ada,1:00|2026-05-05,Ada,9:00|2026-05-10,Ada,2:00|,(please choose),|,(please choose),0:00");
    assertThat(month.days("Within")).isEqualTo("4:3.75 5:8");
    assertThat(month.days("Outside")).isEqualTo("5:1 10:2");
    assertThat(month.days("Sunday")).isEqualTo("10:2");
    assertThat(month.sum("Night")).isZero();
    assertThat(month.days("Findings")).isEqualTo("6:Absent 7:Absent 8:Absent 10:Unscheduled");
    assertThat(month.run().status()).isZero();
  }

  @Test
  void hoursCountOnlyWhereARowHasNoTimes() {
    month.with(
        "--input",
        "Name,Date,In,Out,Hours,Type|Ada,2026-05-04,08:00,14:00,5,|Ada,2026-05-05,,,7.5,|Ada,2026-05-06,,,3,Sick|Ada,2026-05-07,08:00,14:00,6,");
    assertThat(month.days("Worked")).isEqualTo("4:6 5:7.5 7:6");
    assertThat(month.days("Sickness")).isEqualTo("6:3");
  }

  @Test
  void aRunningBalanceIsNoWork() {
    assertThat(
            month
                .with(
                    "--input",
                    "Name,Datum,Kommen,Gehen,Saldo|Ada,2026-05-08,08:00,17:00,1|Ada,2026-05-09,,,1|Ada,2026-05-11,08:00,16:00,1")
                .sum("Worked"))
        .isEqualTo(17);
  }

  @Test
  void leaveInARosterIsWorthTheUsualDay() {
    month
        .with("--input", "Name,Date,In,Out|Ada,2026-05-04,06:00,12:30|Ada,2026-05-08,06:00,12:30")
        .with(
            "--roster",
            "Name,Date,From,To,Break|Ada,2026-05-04,06:00,12:30,30|Ada,2026-05-05,22:00,08:00,60|Ada,2026-05-06,Urlaub,,|Ada,2026-05-07,frei,,|Ada,2026-05-08,06:00,12:30,30");
    assertThat(month.days("Planned")).isEqualTo("4:6 5:9 6:6 8:6");
    assertThat(month.days("Vacation")).isEqualTo("6:6");
  }
}
