package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.cli.CliRun;

/** Time accounts, vacation and sickness, on the command line. */
class AccountsTest {
  private static final String ONE_DAY = "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00";

  @TempDir Path folder;

  private Month month(String records) {
    return new Month(folder).with("--input", records);
  }

  private static List<String> list(Month month, String name, String... options) {
    CliRun run =
        month.run(
            Stream.concat(Stream.of("--list", name), Stream.of(options)).toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isZero();
    return run.out()
        .lines()
        .map(line -> line.replaceAll("\\.0000|(\\.\\d*[1-9])0+\\b", "$1"))
        .toList();
  }

  @Test
  void theClosingOpensTheNextMonthAfterBookingsAndTheCeiling() {
    Month month =
        month("Name,Date,In,Out|Ada,2026-06-30,08:00,19:00|Ada,2026-07-01,08:00,15:00")
            .with("--staff", "Name,Opening balance|Ada,19:00")
            .with(
                "--bookings",
                "Name,Date,Hours,Note|Ada,2026-07-20,-5:30,paid|Ada,2026-06-02,+0.5,travel|Ada,2026-08-01,9,later");
    assertThat(list(month, "account", "--account-ceiling", "20"))
        .containsExactly(
            "Name,Month,Opening,Balance,Booked,Over ceiling,Closing,Closed on,Closed by",
            "Ada,2026-06,19,3,0.5,2.5,20,,",
            "Ada,2026-07,20,-1,-5.5,0,13.5,,");
    assertThat(list(month, "account", "--account-ceiling", "0"))
        .contains("Ada,2026-06,19,3,0.5,22.5,0,,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      Opening balance; 36:00; 36
      Opening balance; -4:30; -4.5
      Opening balance; -0:15; -0.25
      Opening balance; −112:45:00; -112.75
      Anfangssaldo; 12,5; 12.5
      Saldovortrag; 3,25-; -3.25
      Gleitzeitsaldo; +7:30 Std.; 7.5
      Übertrag Stunden; -1,5 h; -1.5
      Balance brought forward; (2); -2
      Opening balance; n/a; 0
      Vacation balance; 12; 0
      Closing balance; 12; 0
      """)
  void anOpeningBalanceIsReadInEverySpelling(String header, String cell, String hours) {
    Month month = month(ONE_DAY).with("--staff", "Name;" + header + "|Ada;" + cell);
    assertThat(list(month, "account").get(1))
        .isEqualTo("Ada,2026-05," + hours + ",0,0,0," + hours + ",,");
  }

  @ParameterizedTest
  @CsvSource({
    "Vacation days,Vacation carried",
    "Urlaubsanspruch,Resturlaub",
    "Urlaubstage,Urlaub Vorjahr",
    "Jahresurlaub,Urlaubsübertrag",
    "Holiday entitlement,Days carried over"
  })
  void theColumnsOfVacationAreFound(String days, String carried) {
    assertThat(
            list(
                month(ONE_DAY).with("--staff", "Name;" + carried + ";" + days + "|Ada;1,5;28"),
                "vacation"))
        .contains("Ada,2026,28,1.5,0,0,29.5");
  }

  @Test
  void anUnreadableCellStopsTheAccountsAndNoOtherList() {
    Month month = month(ONE_DAY).with("--staff", "Name,Opening balance|Ada,7.45");
    assertThat(month.refusal("--list", "account")).contains("--staff-opening", "7.45", "minutes");
    assertThat(month.run().status()).isZero();
    assertThat(month.run("--out", folder.resolve("all.xlsx").toString()).err()).contains("7.45");
    assertThat(folder.resolve("all.xlsx")).exists();
  }

  @Test
  void noBookingIsDroppedInSilence() {
    assertThat(month(ONE_DAY).with("--bookings", "Name,Date,Hours|Ada,2026-05-04,").refusal())
        .contains("needs its hours");
    assertThat(
            month(ONE_DAY)
                .with("--bookings", "Name,Date,Hours|Ada,2026-04-30,2|Bo,2026-05-04,1")
                .run()
                .err())
        .contains("before the first month", "Bo");
  }

  @ParameterizedTest
  @CsvSource({
    "30,2026-04-01,,23",
    "25,2026-02-15,,21",
    "25,,2026-05-20,8.33",
    "30,2026-03-15,2026-09-20,15",
    "27.5,2020-01-01,,27.5"
  })
  void whoJoinsOrLeavesGetsTwelfths(
      String days, @Nullable String joined, @Nullable String left, String entitlement) {
    Month month =
        month(ONE_DAY)
            .with(
                "--staff",
                "Name,Vacation days,Valid from,Valid to|Ada,"
                    + days
                    + ","
                    + Objects.toString(joined, "")
                    + ","
                    + Objects.toString(left, ""));
    assertThat(list(month, "vacation").get(1)).startsWith("Ada,2026," + entitlement + ",");
  }

  @Test
  void vacationCountsOverTheWholeYearAndCarriesIntoTheNext() {
    Month month =
        month("Name,Date,In,Out|Ada,2026-12-30,08:00,16:00|Ada,2027-01-05,08:00,16:00")
            .with(
                "--staff",
                "Name,Vacation days,Vacation carried,Valid from|Ada,30,2,2020-01-01|Ada,24,,2027-07-01")
            .with("--holidays", "Date,Half day|2026-12-31,yes|2027-01-01,no")
            .with(
                "--leave",
                "Name,From,To,Type,Status|Ada,2026-02-02,2026-02-08,Vacation,approved|Ada,2026-12-31,2027-01-04,Vacation,approved|Ada,2027-03-01,2027-03-02,Vacation,approved|Ada,2027-04-01,2027-04-02,Vacation,pending");
    assertThat(list(month, "vacation"))
        .containsExactly(
            "Name,Year,Entitlement,Carried,Taken,Ahead,Left",
            "Ada,2026,30,2,5.5,0,26.5",
            "Ada,2027,27,26.5,1,2,50.5");
  }

  @Test
  void withoutAnEntitlementNothingIsSaidToBeLeft() {
    assertThat(
            list(
                month(ONE_DAY)
                    .with("--leave", "Name,From,To,Type|Ada,2026-05-05,2026-05-05,Vacation"),
                "vacation"))
        .contains("Ada,2026,,0,0,1,");
  }

  @Test
  void aSpellRunsOverAWeekendAndAMonthsEnd() {
    Month month =
        month(
                "Name,Date,In,Out|Ada,2026-05-27,08:00,16:00|Ada,2026-06-02,08:00,16:00|Ada,2026-06-04,08:00,16:00")
            .with(
                "--leave",
                "Name,From,To,Type|Ada,2026-05-28,2026-05-29,Sick|Ada,2026-06-01,2026-06-01,Sick|Ada,2026-06-03,2026-06-03,Sick|Ada,2026-03-02,2026-03-02,Sick");
    assertThat(list(month, "sickness")).containsExactly("Name,Days,Spells,Bradford", "Ada,4,2,16");
  }
}
