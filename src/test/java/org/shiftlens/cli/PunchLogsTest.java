package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.cli.Desk.cells;
import static org.shiftlens.cli.Desk.pieces;
import static org.shiftlens.cli.Desk.refusal;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A clock's log under default settings. */
class PunchLogsTest {
  private Desk desk;

  @BeforeEach
  void clearDesk(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Type | 0 | 1",
        "Status | 0 | 1",
        "Art | K | G",
        "Buchung | Kommen | Gehen",
        "Checktype | I | O",
        "State | C/In | C/Out"
      })
  void aDirectionThatThePunchesBearOutIsUsed(String header, String in, String out) {
    CliRun run =
        desk.work(
            "Name,Time,"
                + header
                + " / Ada,2026-05-04 20:00,"
                + in
                + " / Ada,2026-05-05 06:00,"
                + out
                + " / Ada,2026-05-05 20:00,"
                + in
                + " / Ada,2026-05-06 06:00,"
                + out);
    assertThat(pieces(run)).isEqualTo("04 20:00-06:00, 05 20:00-06:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1 | 0", "A | B", "10 | 20"})
  void otherCodesAreAskedAbout(String in, String out) {
    String log =
        "Name,Time,Type / Ada,2026-05-04 08:00,"
            + in
            + " / Ada,2026-05-04 16:00,"
            + out
            + " / Ada,2026-05-05 08:00,"
            + in
            + " / Ada,2026-05-05 16:00,"
            + out;
    assertThat(refusal(desk.work(log))).contains("--in-values " + in, "--direction none");
    assertThat(pieces(desk.work(log, "--in-values", in)))
        .isEqualTo("04 08:00-16:00, 05 08:00-16:00");
    assertThat(pieces(desk.work(log, "--direction", "none")))
        .isEqualTo("04 08:00-16:00, 05 08:00-16:00");
  }

  @Test
  void codesThatDoNotAlternateAreAskedAbout() {
    assertThat(
            refusal(
                desk.work(
                    "Name,Time,Type / Ada,2026-05-04 08:00,0 / Ada,2026-05-04 16:00,0 / Ada,2026-05-05 08:00,1 / Ada,2026-05-05 16:00,1")))
        .contains("--in-values");
  }

  @Test
  void valuesThatMeanInMustStandInSomeColumn() {
    assertThat(
            refusal(
                desk.work(
                    "Name,Time / Ada,2026-05-04 08:00 / Ada,2026-05-04 16:00", "--in-values", "7")))
        .contains("--in-values", "7");
  }

  @Test
  void aRepeatWithinFiveMinutesCountsOnce() {
    CliRun run =
        desk.work(
            "Name,Time / Ada,2026-05-04 08:00 / Ada,2026-05-04 08:05 / Ada,2026-05-04 16:00 / Ada,2026-05-04 16:04");
    assertThat(pieces(run)).isEqualTo("04 08:00-16:00");
    assertThat(run.err()).contains("row 3", "row 5", "repeats");
  }

  @Test
  void aFullDayIsNeverPairedIntoMinutes() {
    desk.with("intervals", Desk.DAYS)
        .with(
            "input",
            "Name,Time / Ada,2026-05-04 08:00 / Ada,2026-05-04 08:10 / Ada,2026-05-04 16:00 / Ada,2026-05-04 16:10 / Ada,2026-05-05 08:00 / Ada,2026-05-05 16:00");
    assertThat(cells(desk.attendance(), "Worked", "Findings"))
        .containsExactly("0,Incomplete", "8,");
  }

  @Test
  void twoLonePunchesMakeNoNightForADayWorker() {
    desk.with("intervals", Desk.DAYS)
        .with(
            "input",
            "Name;Zeitpunkt / Ada;04.05.2026 08:00 / Ada;04.05.2026 16:00 / Ada;04.05.2026 21:00 / Ada;05.05.2026 08:05 / Ada;06.05.2026 08:00 / Ada;06.05.2026 16:00");
    assertThat(cells(desk.attendance(), "Worked", "Night", "Findings"))
        .containsExactly("8,0,Incomplete", "0,0,Incomplete", "8,0,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"',Direction' | ',In' | ',Out'", "',Type' | ',0' | ',1'", "'' | '' | ''"})
  void theShiftsThatALogCutsAreNeitherBadNorMissing(String header, String in, String out) {
    desk.with("intervals", Desk.NIGHTS)
        .with(
            "input",
            "Name,Time"
                + header
                + " / Ada,2026-05-29 06:02"
                + out
                + " / Ada,2026-05-29 22:00"
                + in
                + " / Ada,2026-05-30 06:00"
                + out
                + " / Ada,2026-05-30 22:00"
                + in
                + " / Ada,2026-05-31 06:00"
                + out
                + " / Ada,2026-05-31 22:00"
                + in);
    CliRun run = desk.run("compare --guess --result missing-all");
    assertThat(pieces(run)).isEmpty();
    assertThat(run.status()).isEqualTo(Cli.DONE);
    assertThat(run.err()).contains("row 2", "row 7", "only a part of this shift");
    assertThat(pieces(desk.run("compare --guess --result overlap-all")))
        .isEqualTo("29 22:00-06:00, 30 22:00-06:00");
  }

  @Test
  void peopleWithoutANameStayApartByTheirNumber() {
    CliRun run =
        desk.work(
            "No,EnNo,Name,DateTime / 1,11,Ada,2026/05/04 08:00 / 2,12,,2026/05/04 08:10 / 3,13,,2026/05/04 09:00 / 4,13,,2026/05/04 15:00 / 5,11,Ada,2026/05/04 16:00 / 6,12,,2026/05/04 16:10");
    assertThat(cells(run, "EnNo", "Hours")).containsExactly("11,8", "12,8", "13,6");
  }

  @Test
  void aLogWithoutAPersonIsOnePersons() {
    assertThat(pieces(desk.work("Date,Time / 2026-05-04,08:00 / 2026-05-04,16:00")))
        .isEqualTo("04 08:00-16:00");
    assertThat(cells(desk.with("intervals", Desk.DAYS).attendance(), "Worked", "Balance"))
        .containsExactly("8,0");
  }

  @Test
  void aLogWithAnyOtherColumnNeedsItsPerson() {
    assertThat(refusal(desk.work("Time,X / 2026-05-04 08:00,7 / 2026-05-04 08:30,9")))
        .contains("--person");
  }
}
