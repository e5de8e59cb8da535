package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shiftlens.attendance.Office.ref;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.compare.Comparison;
import org.shiftlens.records.RecordField;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.table.Problem;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class PunchTest {
  private static final String NO_PLAN = "B,08:00,16:00,Mon";

  @Test
  void dropsAndListsARepeat() {
    Office office = Office.planning(Office.DAY).punching("4T07:58:00", "4T07:58:04", "4T16:30");
    assertThat(office.rows("First in", "Last out", "Findings"))
        .containsExactly("07:58:00,16:30:00,");
    assertThat(office.run().badRecords()).isEmpty();
    assertThat(office.run().notices(Progress.NONE))
        .singleElement()
        .extracting(Problem::describe)
        .asString()
        .contains("row 3", "dropped");
  }

  @Test
  void aForgottenPunchDoesNotShiftTheNextDay() {
    assertThat(
            Office.planning(Office.DAY)
                .punching("4T09:00", "5T09:10", "5T17:00")
                .rows("Date", "Worked", "Findings"))
        .containsExactly("4,0,Incomplete", "5,7.8333,Late");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A,08:00,17:00,Mon-Fri", NO_PLAN})
  void twoForgottenPunchesDoNotTurnTheDaysBetweenIntoNights(String plan) {
    assertThat(
            Office.planning(plan)
                .punching("4T17:00", "5T08:00", "5T17:00", "6T08:00", "6T17:00", "7T08:00")
                .rows("Date", "Worked"))
        .containsExactly("4,0", "5,9", "6,9", "7,0");
  }

  @Test
  void theRestBetweenTwoPlannedDaysIsNoShift() {
    assertThat(
            Office.planning(Office.DAY).punching("4T17:00", "5T07:00").rows("Worked", "Findings"))
        .containsExactly("0,Incomplete", "0,Incomplete");
  }

  @Test
  void keepsAnOutAndAnInOfOneMinuteInEitherOrder() {
    for (List<String> noon :
        List.of(List.of("4T12:00,Out", "4T12:00,In"), List.of("4T12:00,In", "4T12:00,Out"))) {
      Office office =
          Office.planning(Office.DAY)
              .punching("4T08:00,In", noon.get(0), noon.get(1), "4T16:00,Out");
      assertThat(office.rows("Worked", "Findings")).containsExactly("8,");
      assertThat(office.run().notices(Progress.NONE)).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void pairsNightsAsNights(PunchLog.Pairing pairing) {
    Office office =
        paired(
            pairing,
            Office.planning(Office.NIGHT)
                .punching("4T06:03", "4T21:55", "5T06:05", "5T21:58", "6T06:02"));
    assertThat(office.rows("Date", "Within", "Last out"))
        .containsExactly("4,8,06:05:00", "5,8,06:02:00");
    assertThat(office.run().badRecords()).isEmpty();
  }

  @Test
  void theLoneEndOfTheLastNightBelongsToThatNight() {
    assertThat(
            Office.planning(Office.NIGHT)
                .punching("4T22:00", "5T06:00", "6T06:00")
                .rows("Date", "Findings"))
        .containsExactly("4,", "5,Incomplete");
  }

  @Test
  void firstInLastOutSpansTheLunch() {
    Office office =
        paired(
            PunchLog.Pairing.FIRST_LAST,
            Office.planning(Office.DAY)
                .punching("4T08:00", "4T12:00", "4T17:00", "5T07:00", "5T16:00"));
    assertThat(office.rows("Worked", "Findings")).containsExactly("9,", "9,");
    assertThat(office.run().notices(Progress.NONE))
        .extracting(problem -> problem.place().row())
        .containsExactly(3);
  }

  @Test
  void neverPairsPastTheLongestShift() {
    assertThat(
            Office.planning(NO_PLAN)
                .punching("4T06:00,in", "4T22:01,out", "5T06:00,in", "5T22:00,out")
                .rows("Worked"))
        .containsExactly("0", "16");
  }

  @Test
  void ignoresAStateThatNeverChanges() {
    Office office = Office.planning(Office.DAY).punching("4T08:00,255", "4T16:00,255");
    assertThat(office.rows("Worked")).containsExactly("8");
    assertThat(office.run().advice())
        .extracting(SettingIssue::setting)
        .containsExactly(RecordField.DIRECTION);
  }

  @Test
  void asksWhenOneSeemsToMeanIn() {
    Office office =
        Office.planning(Office.DAY).punching("4T08:00,1", "4T16:00,0", "5T08:00,1", "5T16:00,0");
    assertThatThrownBy(office::run).hasMessageContaining("which means in");
    office.records =
        office.records.withPunches(
            new PunchLog(
                ref("Way"), "1", PunchLog.Pairing.IN_ORDER, Duration.ofHours(16), Duration.ZERO));
    assertThat(office.rows("Worked")).containsExactly("8", "8");
  }

  @Test
  void pairedPunchesFeedTheComparison() {
    Office office =
        Office.planning(Office.DAY).punching("4T07:00", "4T07:00:30", "4T12:00", "5T08:00");
    Outcome outcome =
        new Comparison(
                office.records, office.schedule, CompareOptions.of(CompareResult.CLASSIFICATION))
            .run(office.inputs(), new Memo(), Progress.NONE);
    assertThat(Office.brief(outcome.table(), "Time", "Clocked out", "Hours"))
        .containsExactly(
            "4 07:00:00,4 12:00:00,1", "4 07:00:00,4 12:00:00,4", "4 07:00:00,4 12:00:00,4");
    assertThat(outcome.badRecords()).hasSize(1);
    assertThat(outcome.timeline(Progress.NONE).orElseThrow().lanes().get(0).badRecords().rows())
        .containsExactly(3);
  }

  static Office paired(PunchLog.Pairing pairing, Office office) {
    PunchLog log = Objects.requireNonNull(office.records.punches());
    office.records =
        office.records.withPunches(
            new PunchLog(log.direction(), "", pairing, log.longestShift(), log.repeatWithin()));
    return office;
  }
}
