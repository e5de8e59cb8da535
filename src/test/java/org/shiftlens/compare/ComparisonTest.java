package org.shiftlens.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.shiftlens.compare.CompareResult.CLASSIFICATION;
import static org.shiftlens.compare.CompareResult.MISSING_ALL;
import static org.shiftlens.compare.CompareResult.MISSING_PER_ROW;
import static org.shiftlens.compare.CompareResult.NOT_INCLUDED;
import static org.shiftlens.compare.CompareResult.OVERLAP_ALL;
import static org.shiftlens.compare.CompareResult.OVERLAP_FIRST;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Totals;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.SettingsRefusal;
import org.shiftlens.table.Problem;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.DateRange;
import org.shiftlens.timeline.Lane;
import org.shiftlens.work.Progress;

/** 4 March 2024 is a Monday. */
class ComparisonTest {
  private final Case given = new Case();

  @Test
  void vendorOverlap() {
    given.plan("14:00", "18:00", Case.WEEKDAYS);
    given.work("2024-03-04 17:00", "2024-03-04 19:00");
    assertThat(given.spans(OVERLAP_ALL)).containsExactly("04 17:00 – 04 18:00");
  }

  @Test
  void vendorMissingAndNotIncluded() {
    given.plan("05:00", "09:00", Case.WEEKDAYS);
    given.work("2024-03-04 10:00", "2024-03-04 13:00");
    given.work("2024-03-05 04:00", "2024-03-05 08:00");
    assertThat(given.spans(MISSING_PER_ROW))
        .containsExactly("04 05:00 – 04 09:00", "05 08:00 – 05 09:00");
    assertThat(given.spans(NOT_INCLUDED))
        .containsExactly("04 10:00 – 04 13:00", "05 04:00 – 05 05:00");
  }

  @Test
  void vendorFirstDropsAnEqualIntervalOfTheSameDay() {
    given.plan("09:00", "12:00", "0,0,1,0,0,0,0,0");
    given.plan("09:00", "12:00", Case.WEEKDAYS);
    given.work("2024-03-06 08:00", "2024-03-06 10:00");
    given.work("2024-03-07 08:00", "2024-03-07 10:00");
    assertThat(Tables.lines(given.run(OVERLAP_ALL).table(), "Mo")).containsExactly("0", "1", "1");
    assertThat(Tables.lines(given.run(OVERLAP_FIRST).table(), "Mo")).containsExactly("0", "1");
  }

  @Test
  void vendorReadingsOfAnOvernightInterval() {
    given.plan("23:00", "06:00", "1,0,0,0,0,0,0,0");
    given.work("2024-03-04 00:00", "2024-03-05 12:00");
    assertThat(given.spans(OVERLAP_ALL)).containsExactly("04 23:00 – 05 06:00");
    given.overnight = Overnight.SAME_DAY;
    assertThat(given.spans(OVERLAP_ALL))
        .containsExactly("04 00:00 – 04 06:00", "04 23:00 – 05 00:00");
  }

  @Test
  void vendorReadingsOfEqualTimes() {
    given.plan("06:00", "06:00", "1,0,0,0,0,0,0,0");
    given.work("2024-03-04 00:00", "2024-03-05 12:00");
    assertThat(given.spans(OVERLAP_ALL)).containsExactly("04 06:00 – 05 06:00");
    given.sameTime = SameTime.IGNORE;
    assertThat(given.spans(OVERLAP_ALL)).isEmpty();
  }

  @Test
  void classificationHasAllColumnsAndDashesForWhatIsAbsent() {
    given.plan("09:00", "15:00", Case.WEEKDAYS);
    given.work("2024-03-04 08:00", "2024-03-04 14:00");
    Table table = given.run(CLASSIFICATION).table();
    assertThat(String.join(",", table.names()))
        .isEqualTo(
            "Who,Group,From,To,Start,End,Mo,Tu,We,Th,Fr,Sa,Su,Ho,Plan,Result From,Result To,Classification,Hours");
    assertThat(Tables.lines(table, "Who", "Start", "Result From", "Classification", "Hours"))
        .containsExactly(
            "Ada,-,2024-03-04 08:00:00,Times not included in intervals,1.0000",
            "Ada,09:00:00,2024-03-04 09:00:00,Overlapping intervals,5.0000",
            "Ada,09:00:00,2024-03-04 14:00:00,Missing intervals,1.0000");
  }

  @ParameterizedTest
  @CsvSource({"2024-03-30, 2024-03-31, 7.0000", "2024-10-26, 2024-10-27, 9.0000"})
  void hoursAreElapsedTime(String evening, String morning, String hours) {
    given.plan("22:00", "06:00", Case.ALWAYS);
    given.work(evening + " 22:00", morning + " 06:00");
    assertThat(Tables.lines(given.run(OVERLAP_ALL).table(), "Hours")).containsExactly(hours);
  }

  @Test
  void aLastNightShiftMakesNobodyAbsentOnTheNextDay() {
    given.plan("22:00", "06:00", Case.ALWAYS);
    given.intervals.add("08:00,16:00," + Case.ALWAYS + ",B");
    given.work("2024-02-29 22:00", "2024-03-01 06:00");
    assertThat(Tables.lines(given.run(MISSING_ALL).table(), "Who", "Plan", "Result From"))
        .containsExactly("-,B,2024-02-29 08:00:00");
  }

  @Test
  void withoutAHolidayFlagNothingIsPlannedOnHolidaysAndTheUserIsTold() {
    given.plan("08:00", "16:00", Case.ALWAYS);
    given.work("2024-03-04 08:00", "2024-03-04 16:00");
    given.holidays.add("2024-03-04");
    given.holidayFlag = false;
    assertThat(given.spans(OVERLAP_ALL)).isEmpty();
    assertThat(given.run(OVERLAP_ALL).advice())
        .extracting(SettingIssue::setting)
        .containsExactly(ScheduleField.HOLIDAY_DATE);
  }

  @Test
  void holidaysThatRunOutAtNewYearAreNamed() {
    given.plan("08:00", "16:00", Case.WEEKDAYS);
    given.holidays.add("2024-12-25");
    given.work("2024-12-30 08:00", "2024-12-30 16:00");
    assertThat(given.run(MISSING_ALL).advice()).isEmpty();
    given.work("2025-01-02 08:00", "2025-01-02 16:00");
    assertThat(given.run(MISSING_ALL).advice())
        .extracting(SettingIssue::message)
        .singleElement()
        .asString()
        .contains("no holiday in 2025");
  }

  @Test
  void severalIdentifiersMatchLooselyButKeepTheirZeros() {
    given.identifiers = Tables.refs("Who", "Group");
    given.intervalIdentifiers = Tables.refs("Plan", "Mo");
    given.intervals.add("08:00,16:00," + Case.WEEKDAYS + ",Zoë");
    given.records.add(" ZOE\u0308 ,1,2024-03-04 08:00,2024-03-04 09:00");
    given.records.add("Zoë,001,2024-03-04 10:00,2024-03-04 11:00");
    assertThat(given.spans(OVERLAP_ALL)).containsExactly("04 08:00 – 04 09:00");
    assertThat(given.run(OVERLAP_ALL).notices(Progress.NONE))
        .extracting(Problem::describe)
        .containsExactly(
            "records.csv, row 3, column “Who · Group”, value “Zoë · 001”: No row of plan.csv has this identifier. Is “ ZOE\u0308  · 1” meant?");
  }

  @Test
  void theBlankRowHasTheTextInTextColumnsOnly() {
    given.plan("08:00", "16:00", "x,x,x,x,x,,,");
    given.work("2024-03-04 08:00", "2024-03-04 16:00");
    assertThat(
            Tables.lines(
                given.run(new CompareOptions(NOT_INCLUDED, true, "none", List.of())).table()))
        .containsExactly("none,none,,,,,,,,,,,,,none,,,");
    assertThat(
            Tables.lines(
                given.run(new CompareOptions(OVERLAP_ALL, true, "none", List.of())).table(), "Who"))
        .containsExactly("Ada");
  }

  @Test
  void badRecordsAreListedAndTheRestIsComputed() {
    given.plan("08:00", "16:00", Case.WEEKDAYS);
    given.work("2024-03-04 08:00", "");
    given.work("2024-03-04 12:00", "2024-03-04 11:00");
    given.work("soon", "2024-03-04 11:00");
    given.work("2024-03-04 08:00", "2204-03-04 16:00");
    given.work("2024-03-05 08:00", "2024-03-05 09:00");
    assertThat(given.spans(OVERLAP_ALL)).containsExactly("05 08:00 – 05 09:00");
    assertThat(given.run(OVERLAP_ALL).badRecords())
        .extracting(problem -> problem.place().row(), Problem::column)
        .containsExactly(tuple(2, "To"), tuple(3, "To"), tuple(4, "From"), tuple(5, "To"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1900-01-01 00:00",
        "1970-01-01 01:00",
        "0001-01-01 00:00",
        "1899-12-30",
        "9999-12-31 23:59"
      })
  void aPlaceholderForNoEndIsNoEnd(String end) {
    given.plan("00:00", "24:00", Case.ALWAYS);
    given.work("2024-03-04 08:00", end);
    given.work("2024-03-05 08:00", "09:00");
    assertThat(given.spans(OVERLAP_ALL)).containsExactly("05 08:00 – 05 09:00");
    assertThat(given.run(OVERLAP_ALL).badRecords()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"late, 1, Start", "08:00, maybe, Mo"})
  void aBadScheduleRowStopsTheRun(String start, String monday, String column) {
    given.plan(start, "16:00", monday + ",1,1,1,1,0,0,0");
    given.work("2024-03-05 08:00", "2024-03-05 09:00");
    assertThatThrownBy(() -> given.run(OVERLAP_ALL))
        .isInstanceOf(SettingsRefusal.class)
        .hasMessageContaining("plan.csv, row 2, column “" + column + "”");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2205", "2023"})
  void aMistypedYearAsksForThePeriod(String year) {
    given.plan("08:00", "16:00", Case.WEEKDAYS);
    IntStream.rangeClosed(4, 8)
        .forEach(day -> given.work("2024-03-0" + day + " 08:00", "2024-03-0" + day + " 16:00"));
    given.work(year + "-03-09 08:00", year + "-03-09 16:00");
    assertThatThrownBy(() -> given.run(MISSING_ALL))
        .hasMessageContaining("Set the period")
        .hasMessageContaining("04/03/2024 – 08/03/2024");
    assertThat(given.run(OVERLAP_ALL).notices(Progress.NONE))
        .extracting(problem -> problem.place().row())
        .containsExactly(7);
    given.period = new DateRange(LocalDate.of(2024, 3, 1), LocalDate.of(2024, 3, 8));
    assertThat(given.spans(MISSING_ALL)).containsExactly("01 08:00 – 01 16:00");
  }

  @Test
  void totalsCountNoTimeTwice() {
    given.plan("08:00", "12:00", Case.WEEKDAYS);
    given.plan("08:00", "12:00", Case.WEEKDAYS);
    given.plan("13:00", "17:00", Case.WEEKDAYS);
    given.work("2024-03-04 07:00", "2024-03-04 12:00");
    given.work("2024-03-04 07:00", "2024-03-04 12:00");
    given.work("2024-03-04 13:00", "2024-03-04 17:00");
    Outcome outcome = given.run(CLASSIFICATION);
    assertThat(hours(outcome.totals(Progress.NONE)))
        .containsExactly("Overlapping 8.0000", "Missing 0.0000", "Outside 1.0000");
    int[] allRows = IntStream.range(0, outcome.table().rowCount()).toArray();
    assertThat(hours(outcome.totalsOf(allRows, Progress.NONE)))
        .containsExactly("Overlapping 8.0000", "Outside 1.0000");
    assertThat(outcome.notices(Progress.NONE))
        .extracting(Problem::reason)
        .containsExactly("The record repeats records.csv, row 2.");
  }

  @Test
  void byGroupAColleagueCoversButByPersonNobodyDoes() {
    given.plan("08:00", "16:00", Case.WEEKDAYS);
    given.work("2024-03-04 08:00", "2024-03-04 16:00");
    given.records.add("Bo,A,2024-03-05 08:00,2024-03-05 16:00");
    assertThat(hours(given.run(OVERLAP_ALL).totals(Progress.NONE))).contains("Missing 0.0000");
    Outcome byPerson = given.run(CompareOptions.of(OVERLAP_ALL).withLanes(Tables.refs("Who")));
    assertThat(hours(byPerson.totals(Progress.NONE))).contains("Missing 16.0000");
    assertThat(byPerson.timeline(Progress.NONE).orElseThrow().lanes())
        .extracting(Lane::name, Lane::detail)
        .containsExactly(tuple("Ada", "A"), tuple("Bo", "A"));
  }

  @Test
  void aLaneFollowsAPersonFromOneScheduleToTheNext() {
    given.plan("06:00", "14:00", Case.WEEKDAYS);
    given.intervals.add("14:00,20:00," + Case.WEEKDAYS + ",B");
    given.work("2024-03-04 06:00", "2024-03-04 14:00");
    given.records.add("Ada,B,2024-03-06 14:00,2024-03-06 20:00");
    given.records.add("Ada,B,2024-03-08 14:00,2024-03-08 20:00");
    Outcome outcome = given.run(CompareOptions.of(OVERLAP_ALL).withLanes(Tables.refs("Who")));
    assertThat(hours(outcome.totals(Progress.NONE)))
        .containsExactly("Overlapping 20.0000", "Missing 14.0000", "Outside 0.0000");
  }

  private static List<String> hours(Totals totals) {
    return totals.figures().stream()
        .map(total -> total.label() + " " + total.value().text())
        .toList();
  }
}
