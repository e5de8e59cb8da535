package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.analysis.Total;
import org.shiftlens.time.Millis;
import org.shiftlens.timeline.Lane;
import org.shiftlens.timeline.Shade;
import org.shiftlens.work.Progress;

/** What leave makes of a day that plans 08:00 to 16:30 with half an hour's break. */
class LeaveFiguresTest {
  private final Office office =
      Office.planningBreaks("A,08:00,16:30,Mon-Fri,30").working("8T08:00,8T16:00").during(4, 4);

  @ParameterizedTest
  @CsvSource({
    "Vacation,Vacation,0",
    "Sick,Sickness,0",
    "Doctor,Paid leave,0",
    "Unpaid leave,Unpaid leave,0",
    "Time off in lieu,From account,-8"
  })
  void aWholeDayIsTheNetPlanInTheColumnOfItsKind(String type, String column, String balance) {
    assertThat(
            office
                .onLeave("Ada," + type + ",4T,4T")
                .rows("Leave", column, "Missing", "Balance", "Findings"))
        .containsExactly("8,8,0," + balance + ",");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4T08:00,4T12:00|4,4,0,0,0,",
        "4T13:00,4T16:00|4,3,0,1,-1,",
        "4T08:00,4T14:00|4,4,2,0,2,",
        "8T08:00,8T16:00|4,0,0,4,-4,Absent"
      })
  void halfADayIsAFixedCredit(String work, String expected) {
    assertThat(
            office
                .working(work)
                .requesting("Ada,Vacation,4T,4T,Approved,0.5,")
                .rows("Leave", "Within", "Outside", "Missing", "Balance", "Findings"))
        .containsExactly(expected);
  }

  @Test
  void aCreditExplainsAGapOfItsLength() {
    office.requesting("Ada,Doctor,4T,4T,Approved,,2");
    assertThat(office.working("4T08:00,4T10:00", "4T12:30,4T16:30").rows("Balance", "Findings"))
        .containsExactly("0,");
    assertThat(office.working("4T08:00,4T10:00", "4T13:30,4T16:30").rows("Balance", "Findings"))
        .containsExactly("-1,Gap");
  }

  @Test
  void onlyACreditOfSicknessDisplacesOtherLeave() {
    assertThat(
            office
                .requesting("Ada,Vacation,4T,5T,Approved,,\nAda,Sick,4T,4T,Approved,,3")
                .rows("Leave", "Vacation", "Sickness"))
        .containsExactly("8,5,3");
    assertThat(
            office
                .requesting("Ada,Sick,4T,5T,Approved,,\nAda,Vacation,4T,4T,Approved,,3")
                .rows("Leave", "Vacation", "Sickness"))
        .containsExactly("8,0,8");
  }

  @Test
  void workOnADayOfLeaveEarnsNoBreak() {
    assertThat(
            office
                .working("4T08:00,4T14:00")
                .onLeave("Ada,Sick,4T,4T")
                .rows("Worked", "Leave", "Balance"))
        .containsExactly("6,2,0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4T08:00,4T12:00|4T12:30,4T16:30|0,0",
        "4T08:00,4T12:00|4T13:00,4T16:30|0.5,0",
        "4T12:30,4T16:30|4T08:00,4T12:00|0,0",
        "4T08:00,4T09:00|4T09:30,4T16:30|0.5,0"
      })
  void theBreakMayLieNextToAThirdOfADayOff(String leave, String work, String expected) {
    assertThat(office.working(work).onLeave("Ada,Vacation," + leave).rows("Late", "Left early"))
        .containsExactly(expected);
  }

  @Test
  void whatEarnsNothingStillShowsOnItsDay() {
    assertThat(
            office
                .during(4, 6)
                .requesting(
                    "Ada,Vacation,4T,4T,Pending,,\nAda,Unexcused absence,5T,5T,Approved,,\nAda,Vacation,6T,6T,Pending,0.5,")
                .rows("Leave", "Balance", "Findings", "Leave type"))
        .containsExactly(
            "0,-8,Absent,Vacation (pending)",
            "0,-8,Absent,Unexcused absence",
            "0,-8,Absent,Vacation (pending)");
  }

  @Test
  void theTimelineShadesACreditAsLeaveAndTheBreakNotAtAll() {
    Lane lane =
        office
            .working("4T08:00,4T11:00")
            .requesting("Ada,Vacation,4T,4T,Approved,0.5,")
            .run()
            .timeline(Progress.NONE)
            .orElseThrow()
            .lanes()
            .get(0);
    assertThat(
            Stream.of(Shade.WITHIN, Shade.LEAVE, Shade.MISSING)
                .map(shade -> lane.shade(shade).length() / Millis.MINUTE))
        .containsExactly(180L, 240L, 60L);
  }

  @Test
  void theTotalsShowWhatTheBalancePaysFor() {
    assertThat(office.onLeave("Ada,Time off in lieu,4T,4T").run().totals(Progress.NONE).figures())
        .map(Total::label)
        .containsSequence("From account", "Balance")
        .doesNotContain("Not counted");
  }
}
