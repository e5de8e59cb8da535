package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.attendance.Office.ref;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Counting;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.settings.RosterColumns;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.attendance.settings.StaffColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Rotation;
import org.shiftlens.schedule.ScheduleField;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Tables;
import org.shiftlens.timeline.Timeline;
import org.shiftlens.timeline.TimelineLink;
import org.shiftlens.work.Progress;

class AttendanceTest {
  private static final String[] HOURS = {
    "Date", "Planned", "Worked", "Within", "Outside", "Leave", "Missing", "Balance"
  };

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DAY|Who,Date,Planned,Worked,Within,Outside,Leave,Missing,Balance,Late,Left early,Findings,First in,Last out,Night,Sunday,Holiday,Break,Planned break,Vacation,Sickness,Paid leave,Unpaid leave,From account,Not counted,Leave type,Group,Corrections",
        "FINDING|Who,Date,Finding,Hours,What the hours are,Status,First in,Last out,Group,Corrections",
        "PERSON|Who,Planned,Worked,Within,Outside,Leave,Missing,Balance,Incomplete days,Absent days,Late,Left early,Night,Sunday,Holiday,Days worked,Days late,Days left early,Unscheduled days,Break,Planned break,Vacation,Sickness,Paid leave,Unpaid leave,From account,Not counted,Days with a gap,Rules broken,Corrections"
      })
  void theColumnsDoNotDependOnTheData(ListBy by, String columns) {
    Office office =
        Office.planning(Office.DAY).working("4T09:00,4T16:00").with(old -> old.withList(by));
    assertThat(office.run().table().names()).containsExactly(columns.split(",", -1));
    office
        .onLeave("Ada,Vacation,4T08:00,4T08:30")
        .with(old -> old.with(RulePreset.GERMANY.rules()))
        .corrected(
            Correction.excuse(List.of("Ada"), LocalDate.of(2024, 3, 4), Finding.LATE, "Train"));
    assertThat(office.run().table().names()).containsExactly(columns.split(",", -1));
  }

  @Test
  void columnsThatNobodyHasStartHidden() {
    Office office = Office.planning(Office.DAY).working("4T08:00,4T16:00").during(4, 5);
    assertThat(office.run().minorColumns())
        .contains("Break", "From account", "Leave type", "Corrections")
        .doesNotContain("Leave", "Group");
    assertThat(office.onLeave("Ada,Time off in lieu,5T,5T").run().minorColumns())
        .doesNotContain("From account", "Leave type");
  }

  @Test
  void weeksStartOnTheChosenDay() {
    Office office =
        Office.planning("B,08:00,16:00,Mon")
            .working("9T08:00,9T16:00", "10T08:00,10T20:00", "11T08:00,11T20:00")
            .with(old -> old.withList(ListBy.WEEK));
    assertThat(office.rows("Week", "Monday", "Worked"))
        .containsExactly("2024-W10,4,20", "2024-W11,11,12");
    assertThat(office.startingWeeksOn(DayOfWeek.SUNDAY).rows("Week", "Week from", "Worked"))
        .containsExactly("2024-W10,3,8", "2024-W11,10,24");
  }

  @Test
  void anIncompleteDayIsNotLateOrEarlyAndHasNoGap() {
    assertThat(
            Office.planning(Office.DAY)
                .working("4T09:00,4T10:00", "4T11:00,4T12:00", "4T13:00,")
                .rows("Late", "Left early", "Findings"))
        .containsExactly("0,0,Incomplete");
  }

  @ParameterizedTest
  @CsvSource({",,0,3", "0,,1,2", ",30,1.5,1.5", "15,0,2.75,0.25", "90,180,0,3"})
  void workFarFromThePlanIsWorkedButNotCounted(
      @Nullable Integer early, @Nullable Integer late, String notCounted, String balance) {
    Counting counting =
        Counting.DEFAULT.withLimits(
            early == null ? null : Duration.ofMinutes(early),
            late == null ? null : Duration.ofMinutes(late));
    assertThat(
            Office.planning(Office.SPLIT_DAY)
                .working("8T07:00,8T12:00", "8T13:00,8T19:00", "9T05:00,9T07:00")
                .with(old -> old.with(counting))
                .rows("Worked", "Not counted", "Balance"))
        .containsExactly("11," + notCounted + "," + balance, "2,0,2");
  }

  @Test
  void cutsALongDayAtThePlan() {
    assertThat(Office.planning(Office.SPLIT_DAY).working("4T06:00,4T20:00").rows(HOURS))
        .containsExactly("4,8,14,8,6,0,0,6");
  }

  @Test
  void aMorningOfLeaveIsNeitherMissingNorLate() {
    assertThat(
            Office.planning(Office.SPLIT_DAY)
                .working("4T13:00,4T17:00")
                .onLeave("Ada,Vacation,4T08:00,4T12:00")
                .rows("Leave", "Missing", "Late", "Balance", "Findings"))
        .containsExactly("4,0,0,0,");
  }

  @Test
  void anEarlierEndOnOneDateLiesOnTheNextDay() {
    Office office =
        Office.planning(Office.DAY)
            .table(Slot.INPUT, "Who,Group,Day,From,To\nAda,A,2024-06-05,21:30,01:15");
    office.records =
        office.records.withSpan(new SpanColumns(ref("From"), ref("To"), ref("Day"), null, null));
    assertThat(office.rows("Date", "Worked", "Last out"))
        .containsExactly("2024-06-05,3.75,01:15:00");
  }

  @Test
  void countsElapsedTimeWhenTheClocksChange() {
    assertThat(
            Office.planning(Office.DAY)
                .working("31T01:40,31T03:10")
                .rows("Worked", "Night", "Sunday"))
        .containsExactly("0.5,0.5,0.5");
  }

  @Test
  void workUntilMidnightLeavesNothingOnTheNextDay() {
    assertThat(
            Office.planning(Office.DAY)
                .working("9T20:00,10T00:00")
                .during(9, 10)
                .rows("Date", "Worked", "Night", "Sunday", "Findings"))
        .containsExactly("9,4,2,0,Unscheduled");
  }

  @Test
  void noColleagueCoversForAnother() {
    assertThat(
            Office.planning(Office.DAY)
                .table(
                    Slot.INPUT, "Who,Group,From,To\nÖzil,A,4T08:00,4T16:00\nPia,A,5T08:00,5T16:00")
                .rows("Who", "Date", "Findings"))
        .containsExactly("Özil,4,", "Özil,5,Absent", "Pia,4,Absent", "Pia,5,");
  }

  @Test
  void graceHidesSmallLatenessAndChangesNothingElse() {
    assertThat(
            Office.planning(Office.DAY)
                .working("4T08:06,4T16:00", "5T08:12,5T15:30")
                .with(old -> old.with(old.counting().withGrace(Duration.ofMinutes(6))))
                .rows("Missing", "Late", "Left early", "Findings"))
        .containsExactly("0.1,0,0,", "0.7,0.2,0.5,Late; Left early");
  }

  @Test
  void overlappingRecordsCountOnce() {
    assertThat(
            Office.planning(Office.DAY)
                .working("4T08:00,4T13:00", "4T12:00,4T16:00")
                .rows("Worked", "Findings"))
        .containsExactly("8,Overlapping records");
  }

  @Test
  void anOpenRecordMakesItsDayIncompleteAndNotAbsent() {
    Office office = Office.planning(Office.DAY).working("4T08:00,4T16:00", "5T08:00,");
    assertThat(office.rows("Date", "Findings")).containsExactly("4,", "5,Incomplete");
    assertThat(
            office.with(old -> old.withList(ListBy.PERSON)).rows("Incomplete days", "Absent days"))
        .containsExactly("1,0");
  }

  @Test
  void followsTheGroupOfTheLatestRecord() {
    Office office =
        Office.planning(Office.DAY + "\nB,08:00,12:00,Mon-Fri")
            .table(Slot.INPUT, "Who,Group,From,To\nAda,A,5T08:00,5T16:00\nAda,B,7T08:00,7T12:00")
            .during(4, 8);
    assertThat(office.rows("Planned", "Group")).containsExactly("8,A", "8,A", "8,A", "4,B", "4,B");
    assertThat(
            office.with(old -> old.withList(ListBy.GROUP)).rows("Group", "Planned", "Absent days"))
        .containsExactly("A,24,2", "B,8,1");
  }

  @Test
  void leaveByDatesCoversTheWholeLastNightAndNotTheOneBefore() {
    assertThat(
            Office.planning(Office.NIGHT)
                .working("7T22:00,8T06:00")
                .onLeave("Ada,Vacation,5T,6T")
                .during(4, 7)
                .rows("Date", "Leave", "Missing"))
        .containsExactly("4,0,8", "5,8,0", "6,8,0", "7,0,0");
  }

  @Test
  void sicknessDuringAVacationCountsAsSickness() {
    assertThat(
            Office.planning(Office.DAY)
                .working("8T08:00,8T16:00")
                .onLeave("Ada,Sick,5T,5T\nAda,Vacation,4T,7T")
                .during(4, 8)
                .with(old -> old.withList(ListBy.PERSON))
                .rows("Leave", "Sickness", "Vacation"))
        .containsExactly("32,8,24");
  }

  @Test
  void tellsOfDoubtfulLeave() {
    Office office =
        Office.planning(Office.DAY)
            .working("8T08:00,8T16:00")
            .onLeave("Ada,V,4T,\nAda,V,6T,5T\nAdda,V,7T,7T")
            .during(4, 7);
    assertThat(office.rows("Leave", "Findings"))
        .containsExactly("8,", "0,Absent", "0,Incomplete", "0,Absent");
    assertThat(office.run().badRecords())
        .extracting(problem -> problem.place().row())
        .containsExactly(3);
    assertThat(office.run().notices(Progress.NONE))
        .extracting(problem -> problem.place().row())
        .containsExactlyInAnyOrder(2, 4);
  }

  @Test
  void leaveMayNameThePersonByOneOfTwoColumns() {
    Office office =
        Office.planning(Office.DAY)
            .table(Slot.INPUT, "No,Who,Group,From,To\n1,Ada,A,5T08:00,5T16:00")
            .onLeave("ada,V,4T,4T")
            .during(4, 4);
    office.records = office.records.withPerson(Tables.refs("No", "Who"));
    assertThat(office.rows("No", "Who", "Leave")).containsExactly("1,Ada,8");
    office.table(
        Slot.INPUT, "No,Who,Group,From,To\n1,Ada,A,5T08:00,5T16:00\n2,Ada,A,5T08:00,5T16:00");
    assertThatThrownBy(office::run).hasMessageContaining("Several people have this name");
  }

  @Test
  void theStaffTableBringsJoinersLeaversAndChanges() {
    Office office =
        Office.planning(Office.DAY + "\nB,08:00,12:00,Mon-Fri")
            .working("4T08:00,4T16:00")
            .during(4, 7)
            .table(Slot.STAFF, "Who,Plan,Since,Until\nAda,A,,\nAda,B,6T,\nBen,B,5T,6T")
            .with(
                old ->
                    old.with(
                        new StaffColumns(
                            Tables.refs("Who"), Tables.refs("Plan"), ref("Since"), ref("Until"))));
    List<String> expected =
        List.of("Ada,4,8", "Ada,5,8", "Ada,6,4", "Ada,7,4", "Ben,5,4", "Ben,6,4");
    assertThat(office.rows("Who", "Date", "Planned")).isEqualTo(expected);
    office.records = office.records.withIdentifiers(List.of());
    assertThat(office.rows("Who", "Date", "Planned")).isEqualTo(expected);
    assertThatThrownBy(office.table(Slot.STAFF, "Who,Plan,Since,Until\nAda,A,soon,")::run)
        .hasMessageContaining("row 2", "soon");
  }

  @Test
  void aRosterReplacesTheSchedule() {
    Office office =
        Office.planning(Office.DAY)
            .working("4T20:00,5T02:00")
            .during(4, 6)
            .table(Slot.ROSTER, "Who,Day,From,To\nAda,4T,20:00,02:00\nAda,5T,off,");
    Function<RosterColumns.Scope, List<String>> planned =
        scope -> office.withRoster(scope).rows("Date", "Planned", "Within");
    assertThat(planned.apply(RosterColumns.Scope.ALL_DAYS)).containsExactly("4,6,6");
    assertThat(planned.apply(RosterColumns.Scope.LISTED_DAYS)).containsExactly("4,6,6", "6,8,0");
    office.tables.remove(Slot.INTERVALS);
    assertThat(planned.apply(RosterColumns.Scope.LISTED_DAYS)).containsExactly("4,6,6");
    assertThatThrownBy(
            office.table(Slot.ROSTER, "Who,Day,From,To\nAda,4T,20:00,02:00\nAda,5T,08:00,")::run)
        .hasMessageContaining("row 3");
  }

  @Test
  void aScheduleRotatesBeforeAndAfterItsFirstWeek() {
    Office office =
        new Office()
            .table(
                Slot.INTERVALS,
                "Group,From,To,Days,Week\nA,08:00,16:00,Mon,A\nA,08:00,12:00,Mon,2\nA,,,Mon,3\nA,20:00,21:00,Mon,")
            .working("4T08:00,4T12:00")
            .during(4, 25);
    office.schedule =
        office.schedule.withColumns(
            office
                .schedule
                .columns()
                .withRotation(new Rotation(ref("Week"), LocalDate.of(2024, 3, 20), 0)));
    assertThat(office.rows("Date", "Planned")).containsExactly("4,5", "11,1", "18,9", "25,5");
  }

  @Test
  void holidaysMayBeHalfDaysOrForSomeGroups() {
    Office office =
        Office.planning(Office.DAY + "\nB,08:00,16:00,Mon-Fri")
            .table(Slot.INPUT, "Who,Group,From,To\nAda,A,4T08:00,4T13:00\nBen,B,5T08:00,5T16:00")
            .during(4, 6)
            .table(Slot.HOLIDAYS, "Day,Half,For\n4T,0.5,\n5T,1,a\n6T,14:00,B;C");
    office.schedule =
        office.schedule.withHolidays(
            new HolidayColumns(ref("Day"), null, null, null, "", ref("Half"), ref("For")));
    assertThat(office.rows("Who", "Date", "Planned", "Holiday"))
        .containsExactly("Ada,4,4,1", "Ada,6,8,0", "Ben,4,4,0", "Ben,5,8,0", "Ben,6,6,0");
    assertThat(office.run().advice())
        .extracting(SettingIssue::setting)
        .contains(ScheduleField.HOLIDAY_GROUPS);
  }

  @ParameterizedTest
  @CsvSource({"NEAREST,8", "INWARD,7.5", "OUTWARD,8"})
  void roundsStartsAndEnds(Counting.Rounding rounding, String worked) {
    Counting counting =
        new Counting(
            Duration.ZERO,
            Duration.ofMinutes(15),
            rounding,
            LocalTime.MIN,
            LocalTime.MIN,
            null,
            null);
    assertThat(
            Office.planning(Office.DAY)
                .working("4T08:07,4T15:53")
                .with(old -> old.with(counting))
                .rows("Worked", "First in"))
        .containsExactly(worked + ",08:07:00");
  }

  @Test
  void totalsByWeekAndMonthSplitAtTheirBorders() {
    Office office =
        Office.planning(Office.DAY)
            .working("29T08:00,29T17:00", "31T08:00,31T10:00", "2024-04-01 08:00,2024-04-01 15:00");
    assertThat(office.with(old -> old.withList(ListBy.WEEK)).rows("Week", "Monday", "Balance"))
        .containsExactly("2024-W13,25,3", "2024-W14,2024-04-01,-1");
    assertThat(office.with(old -> old.withList(ListBy.MONTH)).rows("Month", "Balance"))
        .containsExactly("2024-03,3", "2024-04,-1");
  }

  @Test
  void aFindingLeadsToItsPlaceOnTheTimelineAndBack() {
    AttendanceOutcome outcome =
        Office.planning(Office.DAY)
            .working("4T08:00,4T16:00", "5T09:00,5T17:00")
            .with(old -> old.withList(ListBy.FINDING))
            .run();
    assertThat(Office.brief(outcome.table(), "Date", "Finding", "Hours"))
        .containsExactly("5,Late,1");
    Timeline timeline = outcome.timeline(Progress.NONE).orElseThrow();
    TimelineLink.Spot spot = timeline.link().spotOf(0).orElseThrow();
    assertThat(Instant.ofEpochMilli(spot.from())).isEqualTo("2024-03-05T07:00:00Z");
    assertThat(Instant.ofEpochMilli(spot.to())).isEqualTo("2024-03-05T16:00:00Z");
    assertThat(timeline.link().rowOf(new TimelineLink.Hit(spot, null, -1, -1))).hasValue(0);
  }

  @Test
  void asksForThePeriodAfterAClockReset() {
    assertThatThrownBy(
            Office.planning(Office.DAY)
                    .punching(
                        "2000-01-01 08:00",
                        "2000-01-01 09:00",
                        "4T08:00",
                        "4T16:00",
                        "5T08:00",
                        "5T16:00")
                ::run)
        .hasMessageContaining("row 2", "Which period");
  }

  @Test
  void aRecordOfMonthsIsIncomplete() {
    assertThat(
            Office.planning("B,08:00,16:00,Mon")
                .working("2024-06-01 00:00,2024-08-01 00:00")
                .rows("Worked", "Findings"))
        .containsExactly("0,Incomplete");
  }

  @Test
  void anEmptyInputGivesNoRows() {
    assertThat(Office.planning(Office.DAY).working().rows()).isEmpty();
  }

  @Test
  void asksBeforeEverybodyFollowsSeveralSchedulesAtOnce() {
    Office office =
        Office.planning(Office.DAY + "\nB,14:00,22:00,Mon-Fri").working("4T08:00,4T16:00");
    assertThat(office.run().advice()).isEmpty();
    office.records = office.records.withIdentifiers(List.of());
    office.schedule =
        office.schedule.withColumns(office.schedule.columns().withIdentifiers(List.of()));
    assertThatThrownBy(office::run).hasMessageContaining("tells several schedules apart");
  }

  @Test
  void anEmptyInputWithoutIdentifiersGivesNoRows() {
    Office office =
        Office.planning(Office.DAY).working().with(old -> old.with(RulePreset.EU.rules()));
    office.records = office.records.withIdentifiers(List.of());
    office.schedule =
        office.schedule.withColumns(office.schedule.columns().withIdentifiers(List.of()));
    assertThat(office.rows()).isEmpty();
  }
}
