package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Breaks that a row gives by their length. */
final class BreakColumnTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
      Break > 30 > 7.5
      Pause > 0,5 > 7.5
      Pause (Min.) > 3 > 7.95
      Lunch > 0:45 > 7.25
      Break > 1 hour > 7
      Pause > 1 Std. 15 Min > 6.75
      Break > 1h30 > 6.5
      Break > 12:00-12:30 > 7.5
      Break > 0.020833 > 7.5
      Break > 0030 > 7.5
      Paid break > 30 > 8
      Hours without break > 7 > 8
      """)
  void isDeductedAsItIsWritten(String header, String cell, double worked) {
    assertThat(day(header, cell).sum("Worked")).isEqualTo(worked);
  }

  @Test
  void aPointThatMayPartHoursFromMinutesIsAskedAbout() {
    Month month = day("Break", "0.30");
    assertThat(month.refusal()).contains("--break-unit");
    assertThat(month.sum("Worked", "--break-unit", "clock")).isEqualTo(7.5);
    assertThat(month.sum("Worked", "--break-unit", "hours")).isEqualTo(7.7);
    assertThat(month.sum("Planned", "--break-unit", "hours")).isEqualTo(8);
  }

  @Test
  void severalColumnsAddUpUnlessOneIsTheirTotal() {
    assertThat(day("Break 1;Break 2", "15;30").sum("Worked")).isEqualTo(7.25);
    assertThat(day("Break 1;Break 2;Total break", "15;30;45").sum("Worked")).isEqualTo(7.25);
  }

  @Test
  void theUserMayDoWithoutIt() {
    assertThat(day("Break", "30").sum("Worked", "--break", "none")).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource({
    "12:00, 12:30, 16:30, 30, 8",
    "12:00, 12:30, 16:30, 45, 7.75",
    "12:00, 16:00, 20:00, 30, 7.5"
  })
  void aBreakThatThePairsShowCountsOnce(
      String out, String back, String end, int minutes, double worked) {
    Month month =
        new Month(folder)
            .with(
                "--input",
                "Name,Date,In 1,Out 1,In 2,Out 2,Break|Ada,2026-05-04,08:00,%s,%s,%s,%d"
                    .formatted(out, back, end, minutes));
    assertThat(month.sum("Worked")).isEqualTo(worked);
  }

  @Test
  void aFreeDayThatHasTheUsualBreakIsNotBad() {
    assertThat(
            new Month(folder)
                .with(
                    "--input",
                    "Name,Date,In,Out,Break|Ada,2026-05-08,08:00,16:30,30|Ada,2026-05-09,00:00,00:00,30")
                .run()
                .status())
        .isZero();
  }

  @Test
  void inALogItMayStandAtTheClockOut() {
    assertThat(
            new Month(folder)
                .with(
                    "--input",
                    "Name,Time,Direction,Break|Ada,2026-05-04 08:00,In,|Ada,2026-05-04 16:30,Out,30")
                .sum("Worked"))
        .isEqualTo(8);
  }

  @Test
  void aRostersBreakLowersItsPlan() {
    assertThat(
            day("Break", "30")
                .with("--roster", "Name,Date,From,To,Pause|Ada,2026-05-04,08:00,16:00,45")
                .sum("Planned"))
        .isEqualTo(7.25);
  }

  private Month day(String header, String cell) {
    return new Month(folder)
        .with("--input", "Name;Date;In;Out;" + header + "|Ada;2026-05-04;08:00;16:00;" + cell);
  }
}
