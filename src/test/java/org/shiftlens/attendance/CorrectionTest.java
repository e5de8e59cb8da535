package org.shiftlens.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Correction.Kind;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.CorrectionLog;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

class CorrectionTest {
  private static Correction at(Kind kind, int day, int hour) {
    return new Correction(
        kind, List.of("ada"), LocalDateTime.of(2024, 3, day, hour, 0), null, null, "Asked her");
  }

  private static List<CorrectionLog.Status> statuses(Office office) {
    return office.run().listings().corrections().entries().stream()
        .map(CorrectionLog.Entry::status)
        .toList();
  }

  @Test
  void aSuppliedPunchPairsTheDayAnewAndMarksIt() {
    Office office =
        Office.planning(Office.SPLIT_DAY)
            .punching("4T08:00", "4T12:00", "4T17:00")
            .corrected(at(Kind.CLOCK_IN, 4, 13));
    assertThat(office.rows("Worked", "Findings", "Corrections"))
        .containsExactly("8,,Clock-in supplied at 13:00: Asked her");
    assertThat(office.run().badRecords()).isEmpty();
  }

  @Test
  void aMendedSourceWinsOverTheCorrection() {
    Office office =
        Office.planning(Office.DAY)
            .punching("4T08:00", "4T16:01")
            .corrected(at(Kind.CLOCK_OUT, 4, 16));
    assertThat(office.rows("Last out", "Findings")).containsExactly("16:01:00,");
    assertThat(statuses(office)).containsExactly(CorrectionLog.Status.NO_EFFECT);
  }

  @Test
  void completesRecordsThatLackAnEnd() {
    Office office =
        Office.planning(Office.DAY)
            .working("4T08:00,4T16:00", "5T08:00,", ",6T16:00")
            .corrected(at(Kind.CLOCK_OUT, 5, 15), at(Kind.CLOCK_IN, 6, 7));
    assertThat(office.rows("Worked", "Findings")).containsExactly("8,", "7,Left early", "9,");
    assertThat(office.run().badRecords()).isEmpty();
  }

  @Test
  void aStruckRecordCanBeReplaced() {
    Correction work =
        new Correction(
            Kind.WORK,
            List.of("Ada"),
            LocalDateTime.of(2024, 3, 5, 8, 0),
            LocalDateTime.of(2024, 3, 5, 16, 0),
            null,
            "");
    Office office =
        Office.planning(Office.DAY)
            .working("4T08:00,4T16:00", "5T08:00,5T23:00", "6T08:00,6T16:00")
            .corrected(at(Kind.STRIKE, 5, 8), work);
    assertThat(office.rows("Worked")).containsExactly("8", "8", "8");
    assertThat(statuses(office)).containsOnly(CorrectionLog.Status.APPLIED);
  }

  @Test
  void anExcuseChangesTheCountAndNoHours() {
    Office office =
        Office.planning(Office.DAY)
            .working("4T09:00,4T15:00")
            .corrected(
                Correction.excuse(List.of("Ada"), LocalDate.of(2024, 3, 4), Finding.LATE, "Train"));
    assertThat(office.rows("Late", "Balance", "Findings"))
        .containsExactly("1,-2,Late (excused); Left early");
    assertThat(
            office
                .with(old -> old.withList(ListBy.PERSON))
                .rows("Days late", "Days left early", "Corrections"))
        .containsExactly("0,1,1");
  }

  @Test
  void correctionsOfAnotherMonthOrPersonChangeNothing() {
    Correction stranger =
        new Correction(
            Kind.CLOCK_IN, List.of("Ben"), LocalDateTime.of(2024, 3, 20, 8, 0), null, null, "");
    Office office =
        Office.planning(Office.DAY)
            .punching("20T08:00", "20T16:00")
            .corrected(at(Kind.CLOCK_IN, 4, 8), at(Kind.CLOCK_OUT, 4, 16), stranger);
    assertThat(office.rows("Date", "Worked")).containsExactly("20,8");
    assertThat(statuses(office))
        .containsExactly(
            CorrectionLog.Status.OTHER_PERIOD,
            CorrectionLog.Status.OTHER_PERIOD,
            CorrectionLog.Status.UNKNOWN_PERSON);
  }

  @Test
  void undoingACorrectionRestoresTheKeptSteps() {
    Office office = Office.planning(Office.DAY).working("4T08:00,4T16:00", "5T08:00,");
    Memo memo = new Memo();
    for (List<Correction> corrections :
        List.of(List.of(at(Kind.CLOCK_OUT, 5, 16)), List.<Correction>of())) {
      memo.startRun();
      Outcome outcome =
          new Attendance(
                  office.records, office.schedule, office.options.withCorrections(corrections))
              .run(office.inputs(), memo, Progress.NONE);
      assertThat(Office.brief(outcome.table(), "Findings"))
          .containsExactly("", corrections.isEmpty() ? "Incomplete" : "");
    }
  }
}
