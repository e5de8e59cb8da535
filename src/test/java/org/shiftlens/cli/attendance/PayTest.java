package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** 4 May 2026 is a Monday. */
class PayTest {
  private static final String RULES =
      "Pay type,Effect,Days,From,To,Past,Per,At most,Group,Departments|";

  @TempDir Path folder;
  private Month month;

  @BeforeEach
  void plan() {
    month = new Month(folder).with("--intervals", "From,To,Days|08:00,16:00,Mon-Fri");
  }

  /** Ada's records on some days of May, from 08:00. */
  private static String days(int first, int last, String until) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(day -> String.format(Locale.ROOT, "|Ada,2026-05-%02d,08:00,%s", day, until))
        .collect(Collectors.joining());
  }

  private void working(String rows) {
    month.with("--input", "Name,Date,In,Out" + rows);
  }

  private List<String> pay(String... options) {
    return list("pay", List.of("Name", "Pay type", "Hours"), options);
  }

  private List<String> account(String... options) {
    return list("account", List.of("Balance", "Booked", "Closing"), options);
  }

  private List<String> list(String name, List<String> columns, String... options) {
    return month
        .rows(Stream.concat(Stream.of("--list", name), Stream.of(options)).toArray(String[]::new))
        .stream()
        .map(
            row ->
                columns.stream()
                    .map(row::get)
                    .map(cell -> cell.replaceFirst("\\.0000$|(\\.\\d*[1-9])0+$", "$1"))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void withoutRulesAllWorkIsRegularBesideHolidaysAndLeave() {
    working(days(11, 11, "19:00") + days(15, 15, "16:00"));
    month
        .with("--holidays", "Date,Half day|2026-05-14,no|2026-05-15,yes")
        .with(
            "--leave",
            "Name,From,To,Type|Ada,2026-05-12,2026-05-12,Vacation|Ada,2026-05-13,2026-05-14,Sick");

    assertThat(pay())
        .containsExactly(
            "Ada Regular 19", "Ada Paid holiday 12", "Ada Vacation 8", "Ada Sickness 8");
  }

  @Test
  void aHolidayIsPaidByTheContractButNotWithinUnpaidLeave() {
    working(days(11, 11, "12:00") + days(15, 15, "12:00"));
    month
        .without("--intervals")
        .with("--holidays", "Date|2026-05-14")
        .with("--staff", "Name,Weekly hours,Working days|Ada,20,Mo-Fr|Ben,20,Mo-We|Cyd,40,Mo-Fr")
        .with("--leave", "Name,From,To,Type|Cyd,2026-05-11,2026-05-15,Unpaid leave");

    assertThat(pay()).containsExactly("Ada Regular 8", "Ada Paid holiday 4", "Cyd Unpaid leave 32");
  }

  @Test
  void extraRunsFromTheContractToFortyHours() {
    working(days(4, 8, "17:00"));
    month.with("--staff", "Name,Weekly hours|Ada,30");

    assertThat(pay("--overtime", "austria"))
        .containsExactly("Ada Regular 30", "Ada Extra 10", "Ada Overtime 5");
  }

  @Test
  void aWeekCountsItsDaysBeforeThePeriodAndSaysSoWhereTheRecordsCutIt() {
    working(days(4, 8, "18:00"));
    assertThat(pay("--overtime", "flsa", "--period", "2026-05-07..2026-05-08"))
        .containsExactly("Ada Regular 10", "Ada Overtime 10");
    assertThat(month.run("--overtime", "flsa", "--period", "2026-05-07..2026-05-08").err())
        .isEmpty();

    working(days(6, 8, "18:00"));
    assertThat(month.run("--overtime", "flsa", "--list", "pay").err())
        .contains("The records start on Wednesday");
    assertThat(month.run("--premiums", "germany", "--list", "pay").err()).isEmpty();
  }

  @Test
  void aWeeksPlanIsWholeWhereThePeriodEndsWithinIt() {
    working(days(4, 6, "22:00"));
    month.with("--pay-rules", RULES + "More,replaces,,,,plan,week,,,");

    assertThat(pay()).containsExactly("Ada Regular 40", "Ada More 2");
  }

  @Test
  void weeklyStepsCountTheSameHours() {
    working(days(4, 8, "19:00"));
    month.with("--pay-rules", RULES + "First,replaces,,,,40,week,8,,|Then,replaces,,,,48,week,,,");

    assertThat(pay()).containsExactly("Ada Regular 40", "Ada First 8", "Ada Then 7");
  }

  @Test
  void anAgreementHoldsForItsDepartmentsInEitherLanguage() {
    working(days(9, 9, "16:00") + days(9, 9, "16:00").replace("Ada", "Ben"));
    month
        .with("--staff", "Name,Department|Ada,Yard|Ben,Office")
        .with(
            "--pay-rules",
            "Stundenart;Wirkung;Tage;Von;Abteilungen;Bemerkung|Samstag;zusätzlich;Sa;13:00;yard, Dock;§ 4|Samstag;zusätzlich;9.5.;12:00;Yard;|Überstunden;ersetzt;Mo-Sa;15:00;;");

    assertThat(pay())
        .containsExactly(
            "Ada Regular 7", "Ada Overtime 1", "Ada Samstag 4", "Ben Regular 7", "Ben Overtime 1");
    assertThat(month.run("--list", "pay").err()).contains("Nobody is in these departments", "Dock");
  }

  @Test
  void hoursWithoutTimesCountForThresholdsAndWholeDays() {
    month.with(
        "--input",
        "Name,Date,In,Out,Hours|Ada,2026-05-04,,,13|Ada,2026-05-05,08:00,23:00,15|Ada,2026-05-06,08:00,18:00,10|Ada,2026-05-10,,,5");

    assertThat(pay("--overtime", "flsa", "--premiums", "germany"))
        .containsExactly("Ada Regular 40", "Ada Overtime 3", "Ada Night 25 3", "Ada Sunday 50 5");
  }

  @Test
  void aCompanysHalfHolidayEarnsNoPremiumOfTheLaw() {
    working("|Ada,2026-12-24,10:00,16:00");
    month
        .with("--holidays", "Date,Half day|2026-12-24,yes")
        .with("--pay-rules", RULES + "Eve,adds,Half holiday,,,,,,,");

    assertThat(pay("--premiums", "germany"))
        .containsExactly("Ada Regular 6", "Ada Holiday 150 2", "Ada Eve 4", "Ada Paid holiday 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        ",adds,Sat,,,,,,,;Give the pay type a name",
        "Vacation,adds,Sat,,,,,,,;no work",
        "X,,Sat,,,,,,,;replaces, adds",
        "X,adds,Someday,,,,,,,;is no day",
        "X,adds,05/06,,,,,,,;is no day",
        "X,adds,,25:00,,,,,,;25:00",
        "X,replaces,,,,40,,,,;day, week",
        "X,replaces,,,,-1,day,,,;Write hours",
        "X,replaces,,,,,week,,,;past how many hours",
        "X,replaces,,,,contract,day,,,;by week",
        "X,replaces,Sat,,,,,,A,;has a group",
        "X,replaces,Sat,,,,,,,|x,adds,Sun,,,,,,,;cannot both"
      })
  void aRuleThatCannotBeReadStopsTheRun(String row, String cause) {
    working(days(4, 4, "16:00"));

    assertThat(month.with("--pay-rules", RULES + row).refusal("--list", "pay"))
        .contains("--pay-rules", cause);
  }

  @Test
  void anUnknownColumnMayBeAConditionAndIsRefused() {
    working(days(4, 4, "16:00"));

    assertThat(month.with("--pay-rules", "Pay type,Effect,Only if|X,adds,raining").refusal())
        .contains("“Only if”");
  }

  @Test
  void overtimeIsPaidOrSavedAndNeverBoth() {
    working(days(4, 7, "18:00") + days(8, 8, "16:00"));

    assertThat(account()).containsExactly("8 0 8");
    assertThat(account("--overtime", "flsa")).containsExactly("8 -8 0");
    assertThat(account("--overtime", "flsa", "--wage-type", "overtime=none"))
        .containsExactly("8 0 8");
    assertThat(list("pay", List.of("Kind"), "--overtime", "flsa", "--wage-type", "Overtime=none"))
        .containsExactly("Work", "Saved overtime");
  }

  @Test
  void plannedOvertimeNeverReachedTheAccount() {
    month.with("--intervals", "From,To,Days|08:00,17:00,Mon-Fri");
    working(days(4, 4, "19:00") + days(5, 8, "17:00"));

    assertThat(pay("--overtime", "flsa")).containsExactly("Ada Regular 40", "Ada Overtime 7");
    assertThat(account("--overtime", "flsa")).containsExactly("2 -2 0");
    assertThat(account("--overtime", "california")).containsExactly("2 -2 0");
  }

  @Test
  void aPayoutLeavesTheAccount() {
    working(days(4, 8, "18:00"));

    assertThat(pay("--pay-out", "ada,2026-05,6:30"))
        .containsExactly("Ada Regular 50", "Ada Paid out 6.5");
    assertThat(account("--pay-out", "ada,2026-05,6.5")).containsExactly("10 -6.5 3.5");
    assertThat(month.run("--pay-out", "Eve,2026-05,2").err())
        .contains("The payout to Eve in May 2026 counts nowhere");
    assertThat(month.refusal("--pay-out", "Ada,2026-05,-2")).contains("a month and hours");
  }
}
