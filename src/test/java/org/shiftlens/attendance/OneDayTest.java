package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.days.CorrectionHints;
import org.shiftlens.attendance.days.DayRows;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.time.DisplayText;

/** What the window tells and suggests about a person's day. */
class OneDayTest {
  private static final int MONDAY = (int) LocalDate.of(2024, 3, 4).toEpochDay();

  @Test
  void theStoryNamesHoursFindingsAndTimes() {
    Listings listings = Office.planning(Office.DAY).working("4T09:00,4T16:00").run().listings();
    assertThat(DayStory.line(listings, 0, MONDAY, DisplayText::hoursAndMinutes))
        .isEqualTo("Ada · Mon 04/03/2024 · Worked 7:00 of 8:00 h · Late");
    assertThat(DayStory.line(listings, 0, MONDAY - 1, DisplayText::hoursAndMinutes))
        .endsWith("Nothing planned or worked");
    assertThat(DayStory.times(listings.days(), 0, MONDAY, DisplayText::hoursAndMinutes))
        .isEqualTo("Planned: 08:00–16:00\nRecorded: 09:00–16:00");
  }

  @ParameterizedTest
  @CsvSource({
    "4T08:00,CLOCK_OUT",
    "4T15:55,CLOCK_IN",
    "4T09:00 4T16:00,WORK",
    "4T08:00 4T16:00,WORK"
  })
  void theLikelyCorrectionFollowsFromThePunches(String punches, Correction.Kind expected) {
    DayRows days =
        Office.planning(Office.DAY)
            .punching(punches.split(" ", -1))
            .during(4, 4)
            .run()
            .listings()
            .days();
    assertThat(CorrectionHints.likelyKind(days, 0)).isEqualTo(expected);
  }

  @Test
  void aNightShiftEndsOnTheNextDate() {
    DayRows days =
        Office.planning(Office.NIGHT)
            .punching("4T22:00", "6T22:00", "7T06:00")
            .run()
            .listings()
            .days();
    assertThat(CorrectionHints.clockOutDate(days, 0, MONDAY)).isEqualTo(LocalDate.of(2024, 3, 5));
  }
}
