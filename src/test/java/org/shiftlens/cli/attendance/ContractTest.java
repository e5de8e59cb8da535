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

/** Weekly hours and working days in the staff table. 4 May 2026 is a Monday. */
class ContractTest {
  private static final String HEAD = "Name,Weekly hours,Working days|";
  private static final String[] WEEK = {"--period", "2026-05-04..2026-05-10"};

  @TempDir Path folder;

  /** Ada's records, each as "day of May,in,out", beside a schedule of 40 hours. */
  private Month scheduled(String staff, String... records) {
    return new Month(folder)
        .with("--staff", staff)
        .with(
            "--input",
            "Name,Date,In,Out"
                + Stream.of(records)
                    .map(record -> "|Ada,2026-05-" + record)
                    .collect(Collectors.joining()));
  }

  private Month unscheduled(String staff, String... records) {
    return scheduled(staff, records).without("--intervals");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "Name,Weekly hours|Ada,38.5 # 4:7.7 5:7.7 6:7.7 7:7.7 8:7.7",
        "Name;Wochenstunden;Arbeitstage|Ada;22,5;Mo-Mi # 4:7.5 5:7.5 6:7.5",
        "Name;Std./Woche;Wochentage|Ada;25:00;Di Do Fr Sa # 5:6.25 7:6.25 8:6.25 9:6.25",
        "Name;Hours per week;Work days|Ada;16 h;Mon, Thu # 4:8 7:8",
        "Name,Contract hours,Days per week|Ada,36,6 # 4:6 5:6 6:6 7:6 8:6 9:6",
        "Name;Wochenarbeitszeit;Urlaubstage;Monatsstunden|Ada;30;25;130 # 4:6 5:6 6:6 7:6 8:6"
      })
  void hoursAreSpreadEvenlyOverTheWorkingDays(String staff, String planned) {
    assertThat(unscheduled(staff, "04,09:00,17:00").days("Planned", WEEK)).isEqualTo(planned);
  }

  @ParameterizedTest
  @CsvSource({"5, 4:7 5:7 6:7 7:7 8:7", "7, 4:5 5:5 6:5 7:5 8:5 9:5 10:5"})
  void moreDaysThanTheScheduleHasAreAddedToIt(int days, String planned) {
    assertThat(scheduled(HEAD + "Ada,35," + days, "04,09:00,17:00").days("Planned", WEEK))
        .isEqualTo(planned);
  }

  @Test
  void anyTimeOfDayCountsAndANightStaysOneDay() {
    Month month =
        unscheduled(
            HEAD + "Ada,24,Mo-We",
            "04,22:00,02:00",
            "05,02:30,06:30",
            "06,04:00,10:00",
            "08,09:00,11:00");
    assertThat(month.days("Within", WEEK)).isEqualTo("4:8 6:6");
    assertThat(month.days("Balance", "--count-early", "0", "--count-late", "0"))
        .isEqualTo("5:-8 6:-2 8:2");
    assertThat(month.days("Findings", WEEK)).isEqualTo("5:Absent 8:Unscheduled");
  }

  @ParameterizedTest
  @ValueSource(strings = {"any", "beliebig", "3"})
  void whoeverChoosesTheirDaysIsNeitherAbsentNorUnscheduled(String days) {
    Month month = unscheduled(HEAD + "Ada,20," + days, "05,08:00,18:00", "09,08:00,18:00");
    assertThat(month.days("Planned", WEEK)).isEqualTo("4:4 5:4 6:4 7:4 8:4");
    assertThat(month.sum("Balance", WEEK)).isZero();
    assertThat(month.days("Findings", WEEK)).isEmpty();
  }

  @Test
  void holidaysAndLeaveAreWorthTheirDays() {
    Month month =
        unscheduled(HEAD + "Ada,24,Mo-Th", "07,09:00,12:00")
            .with("--holidays", "Date,Half day|2026-05-04,|2026-05-05,yes")
            .with(
                "--leave",
                "Name,Type,From,To,Days|Ada,Vacation,2026-05-04,2026-05-06,|Ada,Vacation,2026-05-07,2026-05-07,0.5");
    assertThat(month.days("Planned", WEEK)).isEqualTo("5:3 6:6 7:6");
    assertThat(month.days("Vacation", WEEK)).isEqualTo("5:3 6:6 7:3");
    assertThat(month.days("Balance", WEEK)).isEmpty();
  }

  @Test
  void aLaterRowChangesTheContract() {
    Month month =
        unscheduled(
            "Name,Weekly hours,Working days,From|Ada,40,,2026-05-05|Ada,10,Thu-Fri,2026-05-07",
            "05,09:00,17:00");
    assertThat(month.days("Planned", WEEK)).isEqualTo("5:8 6:8 7:5 8:5");
  }

  @Test
  void punchesArePairedAsIfNothingWerePlanned() {
    Month month =
        unscheduled(HEAD + "Ada,40,")
            .with(
                "--input",
                "Name,Time|Ada,2026-05-04 17:00|Ada,2026-05-05 08:00|Ada,2026-05-05 17:00|Ada,2026-05-06 08:00");
    assertThat(month.days("Worked")).isEqualTo("5:9");
  }

  @Test
  void aScheduleThatHasTheWeeklyHoursHoldsAsItIs() {
    Month month = scheduled(HEAD + "Ada,24,Mo-We", "04,09:00,17:00");
    assertThat(month.days("Planned", WEEK)).isEqualTo("4:8 5:8 6:8");
    assertThat(month.days("Late", WEEK)).isEqualTo("4:1");
  }

  @Test
  void aPartTimerOwesTheirOwnHoursWithinAFullTimeSchedule() {
    Month month = scheduled(HEAD + "Ada,20,", "04,09:00,13:00");
    assertThat(month.days("Planned", WEEK)).isEqualTo("4:4 5:4 6:4 7:4 8:4");
    assertThat(month.days("Findings") + month.days("Balance")).isEmpty();
  }

  @Test
  void slightlyFewerHoursKeepTheTimesBinding() {
    Month month = scheduled(HEAD + "Ada,38.5,", "04,08:30,16:30");
    assertThat(month.days("Planned") + " " + month.days("Late")).isEqualTo("4:7.7 4:0.5");
  }

  @Test
  void aDayOfLeaveIsWorthItsHoursEvenIfTheScheduleIsShorter() {
    Month month =
        scheduled(HEAD + "Ada,45,", "04,08:00,17:00")
            .with("--leave", "Name,Type,From,To|Ada,Vacation,2026-05-05,2026-05-08");
    assertThat(month.days("Vacation", WEEK)).isEqualTo("5:9 6:9 7:9 8:9");
    assertThat(month.days("Balance", WEEK)).isEmpty();
  }

  @Test
  void aShortFridayStaysShortAndARotationCountsByItsAverage() {
    Month month =
        scheduled(HEAD + "Ada,18,", "04,08:00,12:00")
            .with("--intervals", "From,To,Target,Days|06:00,20:00,8,Mon-Thu|06:00,14:00,4,Fri");
    assertThat(month.days("Planned", WEEK)).isEqualTo("4:4 5:4 6:4 7:4 8:2");
    month.with("--intervals", "Week,From,To,Days|1,08:00,20:00,Mon-Tue|2,08:00,20:00,Mon");
    assertThat(
            month.days(
                "Planned", "--rotation-start", "2026-05-04", "--period", "2026-05-04..2026-05-17"))
        .isEqualTo("4:12 5:12 11:12");
  }

  @Test
  void sharesOfTheWeekAreWholeMinutesThatAddUp() {
    Month month =
        scheduled(HEAD + "Ada,20,", "04,08:00,12:00")
            .with(
                "--intervals", "From,To,Target,Days|06:00,20:00,8:15,Mon-Thu|06:00,16:00,5:30,Fri");
    assertThat(month.days("Planned", WEEK)).isEqualTo("4:4.2833 5:4.2833 6:4.2833 7:4.3 8:2.85");
  }

  @Test
  void workingDaysAloneLimitTheSchedule() {
    assertThat(scheduled("Name,Working days|Ada,Tue-Wed", "05,08:00,16:30").days("Planned", WEEK))
        .isEqualTo("5:8 6:8");
  }

  @Test
  void theRosterCountsAndSaysWhereItIsFarFromTheContract() {
    Month month =
        unscheduled(HEAD + "Ada,10,", "04,08:00,18:00")
            .with(
                "--roster",
                "Name,Date,From,To|Ada,2026-05-04,08:00,18:00|Ada,2026-05-05,08:00,18:00");
    assertThat(month.days("Planned", WEEK)).isEqualTo("4:10 5:10");
    assertThat(month.run(WEEK).err()).contains("the balance follows the roster, for: Ada");
    assertThat(month.with("--staff", HEAD + "Ada,20,").run(WEEK).err()).doesNotContain("roster");
  }

  @Test
  void hoursThatPlanNothingAreNamed() {
    assertThat(unscheduled(HEAD + "Ada,,|Ben,40,", "04,08:00,16:00").run().err())
        .contains("adds to their balance: Ada.");
    assertThat(scheduled("Name,FTE|Ada,50%", "04,08:00,12:00").run().err())
        .contains("“FTE” in the staff table");
    assertThat(
            scheduled("Name,Monatsstunden,Anfangssaldo Stunden|Ada,80,2", "04,08:00,12:00")
                .run()
                .err())
        .contains("“Monatsstunden” in the staff table");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Ada,160,;more hours than fit",
        "Ada,40,Mon;more hours than fit",
        "Ada,38.30,;38:30 or, as a decimal, 38:18",
        "Ada,20,mornings;not working days",
        "Ada,20,|Ada,10,;another row for the same dates"
      })
  void aBadRowIsNamed(String rows, String cause) {
    assertThat(unscheduled(HEAD + rows, "04,08:00,16:00").refusal()).contains(cause);
  }

  @Test
  void aWeekOfVacationTakesThePersonsOwnDays() {
    Month month =
        unscheduled(
                "Name,Weekly hours,Working days,Vacation days|Ada,24,Mo-We,18",
                "04,08:00,16:00",
                "18,08:00,16:00")
            .with(
                "--leave",
                "Name,Type,From,To|Ada,Vacation,2026-05-11,2026-05-17|Ada,Vacation,2026-08-03,2026-08-14");
    assertThat(
            Stream.of("Taken", "Ahead", "Left")
                .map(column -> month.sum(column, "--list", "vacation")))
        .containsExactly(3.0, 6.0, 9.0);
  }
}
