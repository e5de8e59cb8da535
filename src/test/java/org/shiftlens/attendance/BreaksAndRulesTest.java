package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.attendance.Office.ref;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.attendance.settings.AttendanceOptions;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Counting;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.attendance.settings.WorkRules;
import org.shiftlens.settings.Slot;

class BreaksAndRulesTest {
  private static Office withBreakColumn(String... breaks) {
    String rows =
        IntStream.range(0, breaks.length)
            .mapToObj(i -> "\nAda,A,%dT08:00,%<dT16:30,%s".formatted(4 + i, breaks[i]))
            .collect(Collectors.joining());
    return new Office()
        .table(Slot.INTERVALS, "Group,From,To,Days,Pause\nA,08:00,16:30,Mon-Fri,00:30")
        .table(Slot.INPUT, "Who,Group,From,To,Pause" + rows)
        .with(
            old ->
                old.with(new Breaks(ref("Pause"), ref("Pause"), Breaks.Unit.AUTOMATIC, List.of())));
  }

  private static List<String> broken(RulePreset preset, String... spans) {
    return Office.planning("B,08:00,16:00,Mon")
        .working(spans)
        .with(old -> old.with(preset.rules()).withList(ListBy.FINDING))
        .rows("Date", "Finding", "Hours")
        .stream()
        .filter(row -> !row.contains("Unscheduled"))
        .toList();
  }

  private static String[] days(int first, int last, String... spans) {
    return IntStream.rangeClosed(first, last)
        .boxed()
        .flatMap(
            day -> Stream.of(spans).map(span -> day + "T" + span.replace("-", "," + day + "T")))
        .toArray(String[]::new);
  }

  @ParameterizedTest
  @ValueSource(strings = {"30", "0.5", "00:30", "30 min"})
  void breakColumnsLowerWorkedAndPlanned(String spelling) {
    assertThat(
            withBreakColumn(spelling)
                .rows("Planned", "Worked", "Balance", "Break", "Planned break"))
        .containsExactly("8,8,0,0.5,0.5");
  }

  @Test
  void aDayOffEarnsNoBreakAndAnAbsenceOwesNone() {
    Office office = withBreakColumn("30").onLeave("Ada,Vacation,5T,5T").during(5, 6);
    assertThat(office.rows("Leave", "Missing", "Balance")).containsExactly("8,0,0", "0,8,-8");
    assertThat(office.with(old -> old.withList(ListBy.PERSON)).rows("Vacation"))
        .containsExactly("8");
  }

  @Test
  void doubtfulBreaksAreNeverGuessed() {
    assertThatThrownBy(withBreakColumn("30", "1")::run)
        .hasMessageContaining("small and large numbers");
    assertThatThrownBy(withBreakColumn("0.30")::run)
        .hasMessageContaining("30 minutes, or 0.3 hours");
    assertThat(withBreakColumn("long", "600", "").rows("Worked", "Findings"))
        .containsExactly("0,Incomplete", "0,Incomplete", "8.5,");
  }

  @Test
  void theRuleDeductsOnlyWhatIsLacking() {
    assertThat(
            Office.planning(Office.DAY)
                .working(
                    "4T08:00,4T16:00",
                    "5T08:00,5T14:15",
                    "6T08:00,6T12:00",
                    "6T12:15,6T16:00",
                    "7T08:00,7T18:00")
                .with(
                    old ->
                        old.with(
                            new Breaks(
                                null,
                                null,
                                Breaks.Unit.AUTOMATIC,
                                RulePreset.GERMANY.rules().breaks())))
                .rows("Planned", "Worked", "Break"))
        .containsExactly("7.5,7.5,0.5", "7.5,6,0.25", "7.5,7.5,0.25", "7.5,9.25,0.75");
  }

  @Test
  void rulesAreOffUntilChosen() {
    assertThat(broken(RulePreset.NONE, days(4, 10, "05:00-21:00"))).isEmpty();
  }

  @Test
  void aLimitItselfIsAllowed() {
    assertThat(broken(RulePreset.GERMANY, "4T08:00,4T13:00", "4T13:45,4T18:45", "5T05:45,5T11:45"))
        .isEmpty();
  }

  @Test
  void findsLongDaysShortBreaksAndShortRests() {
    assertThat(
            broken(
                RulePreset.GERMANY,
                "4T08:00,4T13:00",
                "4T13:30,4T19:00",
                "5T05:00,5T08:00",
                "5T08:12,5T10:00",
                "5T10:24,5T13:00"))
        .containsExactly(
            "4,Day too long,10.5",
            "4,Break too short,0.5",
            "5,Break too short,0.4",
            "5,Daily rest too short,10");
  }

  @Test
  void aNightSplitAtMidnightIsOneShift() {
    assertThat(broken(RulePreset.GERMANY, "4T20:00,5T00:00", "5T00:30,5T04:00")).isEmpty();
  }

  @Test
  void findsALongWeekOnTheDayItPassesTheLimit() {
    assertThat(broken(RulePreset.AUSTRIA, days(4, 9, "06:00-12:00", "12:30-17:30")))
        .containsExactly("9,Week too long,66");
  }

  @Test
  void theWeekendBeforeIsNoRestForThisWeek() {
    assertThat(broken(RulePreset.AUSTRIA, days(4, 10, "08:00-12:00")))
        .containsExactly("10,Weekly rest too short,20");
    assertThat(broken(RulePreset.AUSTRIA, days(4, 9, "08:00-12:00"))).isEmpty();
  }

  @Test
  void theAverageLooksBackBeforeThePeriod() {
    WorkRules rules =
        new WorkRules(
            Duration.ZERO,
            Duration.ZERO,
            RulePreset.EU.rules().averageWeek(),
            2,
            List.of(),
            Duration.ZERO,
            Duration.ZERO,
            Duration.ZERO,
            Duration.ZERO);
    String[] spans =
        Stream.concat(Stream.of(days(4, 8, "06:00-18:00")), Stream.of(days(11, 15, "08:00-16:00")))
            .toArray(String[]::new);
    assertThat(
            Office.planning(Office.DAY)
                .working(spans)
                .during(11, 17)
                .with(old -> old.with(rules).withList(ListBy.FINDING))
                .rows("Date", "Finding", "Hours"))
        .containsExactly("15,Average week too long,50");
  }

  @Test
  void aBreakLiesFirstInThePlansOwnGap() {
    assertThat(
            Office.planning(Office.SPLIT_DAY)
                .recording(
                    "4T08:00,4T17:00,60,Work", "5T08:00,5T17:00,30,Work", "6T08:00,6T17:00,90,Work")
                .rows("Worked", "Within", "Outside", "Missing", "Findings"))
        .containsExactly("8,8,0,0,", "8.5,8,0.5,0,", "7.5,7.5,0,0.5,Gap");
  }

  @Test
  void nightAndSundayHoldNoBreak() {
    assertThat(
            Office.planning(Office.NIGHT)
                .recording("9T22:00,10T06:00,30,Work")
                .rows("Worked", "Night", "Sunday", "Missing", "Findings"))
        .containsExactly("7.5,7.5,5.5,0.5,");
  }

  @Test
  void aTimedBreakCountsOnceInsideOrBetweenRecords() {
    Office office =
        Office.planning(Office.DAY)
            .recording(
                "4T08:00,4T16:00,,Work",
                "4T12:00,4T12:30,,Break",
                "5T08:00,5T12:00,,Work",
                "5T12:00,5T12:30,,Break",
                "5T12:30,5T16:00,,Work")
            .with(old -> old.with(RulePreset.GERMANY.rules()))
            .deducting();
    assertThat(office.rows("Worked", "Break", "Findings")).containsExactly("7.5,0.5,", "7.5,0.5,");
    assertThat(office.deducting(BreakStep.of(6, 30)).rows("Worked", "Break", "Balance"))
        .containsExactly("7.5,0.5,0", "7.5,0.5,0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "16:00|8,8,8,0,0,0,Left early",
        "15:00|8,7,7,0,1,-1,Left early",
        "16:30|8,8.5,8,0.5,0,0.5,"
      })
  void aPlannedBreakThatWasNotTakenIsMissedOrExtraTime(String out, String expected) {
    assertThat(
            Office.planningBreaks("A,08:00,16:30,Mon-Fri,30")
                .working("4T08:00,4T" + out)
                .rows("Planned", "Worked", "Within", "Outside", "Missing", "Balance", "Findings"))
        .containsExactly(expected);
  }

  @Test
  void aGapIsWhatExceedsThePlannedBreak() {
    assertThat(
            Office.planningBreaks("A,08:00,16:30,Mon-Fri,30")
                .working("4T08:00,4T10:00", "4T14:00,4T16:30")
                .with(old -> old.withList(ListBy.FINDING))
                .rows("Finding", "Hours"))
        .containsExactly("Gap,3.5");
  }

  @Test
  void aDeductedBreakIsNoGapAndMakesNobodyLate() {
    assertThat(
            Office.planning(Office.DAY)
                .working("4T08:00,4T18:00", "5T00:10,5T16:00")
                .deducting(BreakStep.of(6, 30), BreakStep.of(9, 45))
                .rows("Break", "Findings"))
        .containsExactly("0.75,", "0.75,");
  }

  @Test
  void aBreakThatComesTooLateIsFound() {
    assertThat(
            broken(
                RulePreset.GERMANY,
                "4T08:00,4T11:00",
                "4T11:10,4T14:40",
                "4T15:10,4T16:00",
                "5T08:00,5T16:00"))
        .containsExactly("4,Too long without a break,6.5", "5,Break too short,0");
  }

  @Test
  void anAustrianBreakComesInPartsOfTenMinutes() {
    assertThat(
            broken(
                RulePreset.AUSTRIA,
                "4T08:00,4T11:00",
                "4T11:10,4T14:00",
                "4T14:20,4T16:00",
                "5T08:00,5T11:00",
                "5T11:06,5T14:00",
                "5T14:24,5T16:00"))
        .containsExactly("5,Break too short,0.4");
  }

  @Test
  void theGermanAverageRunsOverTwentyFourWeeks() {
    LocalDate monday = LocalDate.of(2024, 3, 25);
    String[] spans =
        monday
            .minusWeeks(23)
            .datesUntil(monday.plusDays(5))
            .filter(day -> day.getDayOfWeek().getValue() <= 5)
            .flatMap(
                day ->
                    Stream.of(day + " 07:00," + day + " 12:00", day + " 13:00," + day + " 18:00"))
            .toArray(String[]::new);
    assertThat(broken(RulePreset.GERMANY, spans)).containsExactly("29,Average week too long,50");
  }

  @Test
  void aLongWeekStartsOnTheChosenDay() {
    Office office =
        Office.planning("A,06:00,18:00,Mon-Sun")
            .working(days(10, 15, "06:00-11:00", "12:00-18:00"))
            .with(old -> old.with(RulePreset.AUSTRIA.rules()).withList(ListBy.FINDING));
    assertThat(office.rows("Finding")).doesNotContain("Week too long");
    assertThat(office.startingWeeksOn(DayOfWeek.SUNDAY).rows("Date", "Finding", "Hours"))
        .contains("15,Week too long,66");
  }

  @Test
  void aCountrysNightTimeComesAndGoesWithItsPreset() {
    AttendanceOptions german = RulePreset.GERMANY.appliedTo(AttendanceOptions.DEFAULT);
    assertThat(german.counting().nightFrom() + " " + german.counting().nightTo())
        .isEqualTo("23:00 06:00");
    Counting austrian = RulePreset.AUSTRIA.appliedTo(german).counting();
    assertThat(austrian.nightFrom() + " " + austrian.nightTo()).isEqualTo("22:00 05:00");
    assertThat(RulePreset.EU.appliedTo(german).counting()).isEqualTo(Counting.DEFAULT);
    Counting own = Counting.DEFAULT.withNight(LocalTime.of(20, 0), LocalTime.of(4, 0));
    assertThat(RulePreset.EU.appliedTo(german.with(own)).counting()).isEqualTo(own);
  }

  @Test
  void theDaytimeBetweenTwoHalvesOfNightsIsNoGapOfThePlan() {
    Office office =
        Office.planning("A,00:00,06:00,Mon-Sun\nA,22:00,24:00,Mon-Sun")
            .recording("4T21:30,5T06:30,30,Work")
            .during(4, 5)
            .with(
                old ->
                    old.with(old.counting().withLimits(Duration.ZERO, Duration.ofMinutes(15)))
                        .withList(ListBy.PERSON));
    assertThat(office.rows("Worked", "Night", "Outside", "Not counted"))
        .containsExactly("8.5,7.5,1,0.75");
  }
}
