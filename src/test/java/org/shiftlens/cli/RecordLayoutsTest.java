package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shiftlens.cli.Desk.pieces;
import static org.shiftlens.cli.Desk.refusal;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a row says beyond one start and one end counts without being named. */
class RecordLayoutsTest {
  private Desk desk;

  @BeforeEach
  void clearDesk(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name,Date,In 1,Out 1,In 2,Out 2 / Ada,2026-05-04,08:00,12:00,12:30,16:30",
        "Name;Datum;Kommen;Gehen;Kommen;Gehen;Kommen;Gehen / Ada;04.05.2026;08:00;12:00;12:30;16:30;-;-",
        "Name;Datum;Beginn1;Ende1;Beginn2;Ende2 / Ada;04.05.2026;8.00;12.00;12.30;16.30",
        "Name;Datum;Vormittag von;Vormittag bis;Nachmittag von;Nachmittag bis / Ada;04.05.2026;08:00;12:00;12:30;16:30",
        "Date,AM In,AM Out,PM In,PM Out,Employee / 2026-05-04,8:00 AM,12:00 PM,12:30 PM,4:30 PM,Ada",
        "Name,Date,In 1,In 2,Out 1,Out 2 / Ada,2026-05-04,08:00,12:30,12:00,16:30",
        "Name,Date,First In,First Out,Second In,Second Out / Ada,2026-05-04,08:00,12:00,12:30,16:30",
        "Name;Datum;Kommt;Geht;Kommt 2;Geht 2 / Ada;04.05.2026;0800;1200;1230;1630",
        "Name;Datum;Arbeitsbeginn;Arbeitsende;Arbeitsbeginn 2;Arbeitsende 2 / Ada;04.05.2026;08:00;12:00;12:30;16:30",
        "Name,Clock In,Clock Out,Clock In 2,Clock Out 2 / Ada,2026-05-04 08:00,2026-05-04 12:00,2026-05-04 12:30,2026-05-04 16:30",
        "Employee,Date,In,Out Lunch,In Lunch,Out / Ada,2026-05-04,8:00 AM,12:00 PM,12:30 PM,4:30 PM",
        "Employee,Date,Time In,Lunch Out,Lunch In,Time Out / Ada,2026-05-04,08:00,12:00,12:30,16:30",
        "Employee,Date,Lunch In,Lunch Out,In,Out / Ada,2026-05-04,12:00,12:30,08:00,16:30",
        "Name,Date,Start,End,Break start,Break end / Ada,2026-05-04,08:00,16:30,12:00,12:30",
        "Name,Date,Start,Meal Start,Meal End,Finish / Ada,2026-05-04,08:00,12:00,12:30,16:30",
        "Name;Datum;Beginn;Pause von;Pause bis;Ende / Ada;04.05.2026;08:00;12:00;12:30;16:30",
        "Name;Datum;Arbeitsbeginn;Pausenbeginn;Pausenende;Arbeitsende / Ada;04.05.2026;08:00;12:00;12:30;16:30",
        "Name;Datum;Kommen;Mittag Gehen;Mittag Kommen;Gehen / Ada;04.05.2026;08:00;12:00;12:30;16:30",
        "Name,Date,In,Out,Type / Ada,2026-05-04,08:00,16:30,Work / Ada,2026-05-04,12:00,12:30,Lunch break",
        "Name;Datum;Von;Bis;Art / Ada;04.05.2026;08:00;12:00;Arbeit / Ada;04.05.2026;12:00;12:30;Pause / Ada;04.05.2026;12:30;16:30;Arbeit",
        "Name;Datum;Von;Bis;Buchungstyp / Ada;04.05.2026;12:00;12:30;Mittagspause / Ada;04.05.2026;08:00;16:30;Arbeitszeit"
      })
  void aLunchIsNoWorkHoweverItIsWritten(String records) {
    CliRun run = desk.work(records);
    assertThat(pieces(run)).isEqualTo("04 08:00-12:00, 04 12:30-16:30");
    assertThat(run.status()).isEqualTo(Cli.DONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Name,Date,In,Out,In 2,Out 2 / Ada,2026-05-04,22:00,02:00,02:30,06:00 | 04 22:00-02:00, 05 02:30-06:00",
        "Name,Date,In,Out,Break from,Break to / Ada,2026-05-04,22:00,06:00,02:00,02:30 | 04 22:00-02:00, 05 02:30-06:00",
        "Out 2,In 2,Out,In,Date,Name / 16:45,12:30,12:00,08:00,2026-05-04,Ada / ,,12:00,08:00,2026-05-05,Ada | 04 12:30-16:45, 04 08:00-12:00, 05 08:00-12:00",
        "Name,Date,In,Out,In 2,Out 2 / Ada,2026-05-04,,,13:00,17:00 / Ada,2026-05-05,08:00,12:00,00:00,00:00 | 04 13:00-17:00, 05 08:00-12:00",
        "Name,Date,In,Out,In 2,Out 2 / Ada,2026-05-04,20:00,00:00,, / Ada,2026-05-05,00:00,04:00,, | 04 20:00-00:00, 05 00:00-04:00",
        "Name,Date,In,Out,Break 1 start,Break 1 end,Break 2 start,Break 2 end / Ada,2026-05-04,08:00,17:00,10:00,10:15,13:00,13:30 | 04 08:00-10:00, 04 10:15-13:00, 04 13:30-17:00",
        "Name,Date,In,Out,Break start,Break start 2,Break end,Break end 2 / Ada,2026-05-04,08:00,17:00,10:00,13:00,10:15,13:30 | 04 08:00-10:00, 04 10:15-13:00, 04 13:30-17:00",
        "Name,Date,In,Out,Paid break start,Paid break end / Ada,2026-05-04,08:00,16:00,10:00,10:15 | 04 08:00-16:00",
        "Name,Date,Shift start,Shift end,In,Out / Ada,2026-05-04,08:00,16:00,08:10,16:05 / Ada,2026-05-05,08:00,16:00,07:55,16:00 | 04 08:10-16:05, 05 07:55-16:00",
        "Name,Date,In,Out,Rounded In,Rounded Out / Ada,2026-05-04,08:02,16:05,08:00,16:00 | 04 08:02-16:05",
        "Name,Date,In,Out,Type / Ada,2026-05-04,08:00,16:00,Work / Ben,2026-05-04,12:00,12:30,Break | 04 08:00-16:00"
      })
  void eachPairLiesWhereAReaderWouldPutIt(String records, String work) {
    assertThat(pieces(desk.work(records))).isEqualTo(work);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name,Date,In,Out,In 2,Out 2 / Ada,2026-05-04,08:00,12:00,12:30, / Ada,2026-05-05,08:00,12:00,13:00,16:00",
        "Name,Date,In,Out,Break start,Break end / Ada,2026-05-04,08:00,16:00,12:00, / Ada,2026-05-05,08:00,16:00,12:00,13:00"
      })
  void halfAPairIsABadRecord(String records) {
    CliRun run = desk.work(records);
    assertThat(run.status()).isEqualTo(Cli.BAD_RECORDS);
    assertThat(run.err()).contains("row 2").doesNotContain("row 3");
    assertThat(pieces(run)).endsWith("05 08:00-12:00, 05 13:00-16:00");
  }

  @Test
  void noneUsesNoColumn() {
    String records =
        "Name,Date,In,Out,In 2,Out 2,Type / Ada,2026-05-04,08:00,12:00,13:00,17:00,Sick";
    assertThat(pieces(desk.work(records, "--further-pairs", "none", "--kind", "none")))
        .isEqualTo("04 08:00-12:00");
  }

  @Test
  void columnsOfAnyNameCanBeNamed() {
    String records = "Who,Day,A,B,C,D,E,F / Ada,2026-05-04,08:00,12:00,13:00,17:00,15:00,15:30";
    assertThat(
            pieces(
                desk.work(
                    records,
                    "--from",
                    "A",
                    "--to",
                    "B",
                    "--further-pairs",
                    "C,D",
                    "--break-times",
                    "E,F")))
        .isEqualTo("04 08:00-12:00, 04 13:00-15:00, 04 15:30-17:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Name,Date,In,Out / Ada,2026-05-04,8:00,12:00 / Ada,2026-05-04,12:30,4:30 | 04 08:00-12:00, 04 12:30-16:30",
        "Name,Date,In,Out / Ada,2026-05-04,1:00,5:00 / Ada,2026-05-04,8:00,12:00 / Ada,2026-05-05,9:00,5:00 | 04 13:00-17:00, 04 08:00-12:00, 05 09:00-17:00",
        "Name,Date,In,Out / Ada,2026-05-04,8:00,12:00 / Ben,2026-05-04,9:00,12:00 / Ada,2026-05-04,1:00,5:00 | 04 08:00-12:00, 04 09:00-12:00, 04 13:00-17:00",
        "Name,Date,In,Out,In,Out / Ada,2026-05-04,8:00,12:00,1:00,5:00 | 04 08:00-12:00, 04 13:00-17:00",
        "Name,Date,In,Lunch out,Lunch in,Out / Ada,2026-05-04,8:00,12:30,1:00,5:00 | 04 08:00-12:30, 04 13:00-17:00",
        "Name,Date,Time / Ada,2026-05-04,8:00 / Ada,2026-05-04,12:00 / Ada,2026-05-04,1:00 / Ada,2026-05-04,5:00 | 04 08:00-12:00, 04 13:00-17:00",
        "Name,In,Out / Ada,2026-05-04 9:00,2026-05-04 5:00 | 04 09:00-17:00"
      })
  void aTwelveHourClockIsAskedAboutAndThenRead(String records, String work) {
    assertThat(refusal(desk.work(records))).contains("--clock 12", "--clock 24");
    assertThat(pieces(desk.work(records, "--clock", "12"))).isEqualTo(work);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Name,Date,In,Out / Ada,2026-05-04,08:00,12:00 / Ben,2026-05-04,05:00,11:00 | 04 08:00-12:00, 04 05:00-11:00",
        "Name,Date,In,Out / Ada,2026-05-04,22:00,06:00 | 04 22:00-06:00"
      })
  void morningsAndNightsAreNoTwelveHourClock(String records, String work) {
    assertThat(pieces(desk.work(records))).isEqualTo(work);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Status | Approved | Deleted",
        "Status | genehmigt | storniert",
        "Deleted | no | yes",
        "Gelöscht | 0 | 1",
        "Storno | '' | x",
        "Approval | Pending | Rejected by Kim",
        "Status | OK | Invalid",
        "Is Deleted | false | true",
        "Buchungsstatus | gültig | ungültig"
      })
  void aDeletedRowIsLeftOutWithANotice(String header, String kept, String deleted) {
    CliRun run =
        desk.work(
            "Name,Date,In,Out,"
                + header
                + " / Ada,2026-05-04,08:00,16:00,"
                + kept
                + " / Ada,2026-05-04,17:00,19:00,"
                + deleted
                + " / Ada,2026-05-05,17:00,,"
                + deleted);
    assertThat(pieces(run)).isEqualTo("04 08:00-16:00");
    assertThat(run.status()).isEqualTo(Cli.DONE);
    assertThat(run.err()).contains("row 3", "row 4", "deleted or rejected");
  }

  @Test
  void anUnknownStatusBesideDeletedRowsIsAskedAbout() {
    String records =
        "Name,Date,In,Out,Status / Ada,2026-05-04,08:00,16:00,Approved / Ada,2026-05-05,08:00,16:00,Deleted / Ada,2026-05-06,08:00,16:00,Old copy";
    assertThat(refusal(desk.work(records)))
        .contains("--status-means \"Old copy=approved\"", "--status none");
    assertThat(pieces(desk.work(records, "--status-means", "old copy=rejected")))
        .isEqualTo("04 08:00-16:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Type | Sick | 08:00,16:00",
        "Art | Urlaub | ,",
        "Pay code | Vacation | -,-",
        "Tätigkeit | Zeitausgleich | 08:00,16:00",
        "Status | Krank | ,",
        "Kategorie | Krankheit | 00:00,00:00",
        "Zuordnung | Urlaub | 08:00,16:00",
        "Type | Holiday | ,",
        "Entry type | Annual leave | 08:00,16:00"
      })
  void aRowOfLeaveIsNoWorkAndNotBad(String header, String type, String times) {
    CliRun run =
        desk.work(
            "Name,Date,In,Out,"
                + header
                + " / Ada,2026-05-04,08:00,16:00,Holiday cover / Ada,2026-05-05,"
                + times
                + ","
                + type);
    assertThat(pieces(run)).isEqualTo("04 08:00-16:00");
    assertThat(run.status()).isEqualTo(Cli.DONE);
    assertThat(run.err()).contains("1 row of type “" + type + "” is no work");
  }

  @ParameterizedTest
  @CsvSource({"Day type,Holiday", "Tagesart,Feiertag"})
  void aHolidayBesideTimesIsAskedAbout(String header, String type) {
    String records = "Name,Date,In,Out," + header + " / Ada,2026-05-14,08:00,13:00," + type;
    assertThat(refusal(desk.work(records))).contains(type + "=work", type + "=vacation");
    assertThat(pieces(desk.work(records, "--leave-kind", type + "=work")))
        .isEqualTo("14 08:00-13:00");
  }

  @Test
  void aTypeCanBeGivenAKind() {
    String records =
        "Name,Date,In,Out,Type / Ada,2026-05-04,08:00,16:00,A1 / Ada,2026-05-04,12:00,13:00,P=7";
    assertThat(pieces(desk.work(records, "--leave-kind", "P=7=break")))
        .isEqualTo("04 08:00-12:00, 04 13:00-16:00");
    assertThat(refusal(desk.work(records, "--leave-kind", "P7"))).contains("vacation, sickness");
  }

  @Test
  void timesFindTheirDateWithoutAGuess() {
    desk.with("input", "Name,Date of birth,Date,In,Out / Ada,1990-01-13,2026-05-04,08:00,12:00")
        .with("intervals", Desk.DAYS);
    assertThat(
            pieces(
                desk.run(
                    "compare --result overlap-all --from In --to Out --interval-from From --interval-to To --weekdays Mon,Tue,Wed,Thu,Fri,Sat,Sun")))
        .isEqualTo("04 08:00-12:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Name,Date,In,Out | has a header, but no records",
        "Name;Zeit | has a header, but no records",
        "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun / 08:00,16:00,1,1,1,1,1,0,0 | looks like a weekly schedule",
        "Gruppe;Tag;Von;Bis / Büro;Mo-Fr;08:00;16:00 / Laden;Sa;09:00;13:00 | looks like a weekly schedule"
      })
  void aTableThatHoldsNoRecordsIsNamedAsThat(String records, String cause) {
    desk.with("input", records).with("intervals", Desk.DAYS);
    assertThat(refusal(desk.attendance())).contains(cause).doesNotContain("--person");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name,Date,In,Out / Ada,2026-05-04,08:00,four / Ada,2026-05-05,08:00,late",
        "Name;Datum;Kommen;Gehen / Ada;04.05.2026;08:00;16:75 / Ada;05.05.2026;08:00;??"
      })
  void anUnreadableOutIsNoLogOfLonePunches(String records) {
    CliRun run = desk.work(records);
    assertThat(run.status()).isEqualTo(Cli.BAD_RECORDS);
    assertThat(run.err()).contains("not a date or time").doesNotContain("partner");
  }
}
