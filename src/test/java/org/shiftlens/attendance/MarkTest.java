package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.attendance.settings.BreakStep;
import org.shiftlens.attendance.settings.Breaks;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Counting;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.totals.Mark;

class MarkTest {
  private final Office office =
      Office.planning(Office.DAY)
          .with(old -> old.with(Counting.DEFAULT.withGrace(Duration.ofMinutes(5))));

  @ParameterizedTest
  @CsvSource({"12:05,FINE,''", "12:06,SHORT,Gap"})
  void aGapBeyondTheGraceIsShort(String back, Mark expected, String findings) {
    office.working("4T08:04,4T12:00", "4T" + back + ",4T15:56");
    assertThat(mark()).isEqualTo(expected);
    assertThat(office.rows("Findings")).containsExactly(findings);
  }

  @ParameterizedTest
  @CsvSource({"12:30,FINE", "12:40,SHORT"})
  void thePlannedBreakIsNoGap(String back, Mark expected) {
    Breaks halfHour = new Breaks(null, null, Breaks.Unit.AUTOMATIC, List.of(BreakStep.of(6, 30)));
    office.working("4T08:00,4T12:00", "4T" + back + ",4T16:00").with(o -> o.with(halfHour));
    assertThat(mark()).isEqualTo(expected);
  }

  @Test
  void leaveIsNoGap() {
    office.working("4T08:00,4T10:00", "4T12:00,4T16:00").onLeave("Ada,Doctor,4T10:00,4T12:00");
    assertThat(mark()).isEqualTo(Mark.LEAVE);
  }

  @Test
  void aDayIsFineOnceEachOfItsFindingsIsExcused() {
    Correction late =
        Correction.excuse(List.of("Ada"), LocalDate.of(2024, 3, 4), Finding.LATE, "Doctor");
    Correction gap =
        Correction.excuse(List.of("Ada"), LocalDate.of(2024, 3, 4), Finding.GAP, "Doctor");
    office.working("4T09:00,4T10:00", "4T12:00,4T16:00").corrected(late);
    assertThat(mark()).isEqualTo(Mark.SHORT);
    office.corrected(late, gap);
    assertThat(mark()).isEqualTo(Mark.FINE);
  }

  private Mark mark() {
    return Mark.of(office.run().listings().days(), 0);
  }
}
