package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Codes in grids, which a table of shifts or the user explains. */
final class CodesTest {
  @TempDir private Path folder;
  private Month month;

  @BeforeEach
  void aRosterOfCodes() {
    month =
        new Month(folder)
            .with(
                "--input", "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ada,2026-05-08,08:00,16:00")
            .with(
                "--roster",
                "Name,2026-05-04,2026-05-05,2026-05-06,2026-05-07,2026-05-08|Ada,E,Q7,e,OFF,U");
  }

  @Test
  void eachUnknownCodeIsNamedWithItsCount() {
    assertThat(month.refusal()).contains("E (2×), Q7 (1×)", "--code").doesNotContain("OFF", "U (");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
      Code,From,To,Break|E,06:00,14:30,30|Q7,14:00,20:00,0 > 4:8 5:6 6:8 8:8
      Schicht;Kürzel;Beginn;Ende|Früh;E;6:00;14:00|Quer;Q7;20:00;06:00 > 4:8 5:10 6:8 8:8
      Code,Meaning|E,06:00-13:00|Q7,off > 4:7 6:7 8:7
      Code,From,To|E,06:00,10:00|E,16:00,20:00|Q7,00:00,00:00|Q7,frei, > 4:8 6:8 8:8
      """)
  void aTableOfShiftsExplainsThem(String shifts, String planned) {
    assertThat(month.with("--shifts", shifts).days("Planned")).isEqualTo(planned);
  }

  @Test
  void theUsersAnswerWinsOverTheTable() {
    month.with("--shifts", "Code,From,To|E,06:00,14:00");
    String[] answers = {"--code", "E=07:00-14:30/30", "--code", "q7=sickness"};
    assertThat(month.days("Planned", answers)).isEqualTo("4:7 5:7 6:7 8:7");
    assertThat(month.days("Sickness", answers)).isEqualTo("5:7");
  }

  @Test
  void aCodeWithTwoMeaningsIsRefused() {
    assertThat(
            month
                .with("--shifts", "Code,From,To|E,06:00,14:00|E,07:00,15:00|Q7,14:00,20:00")
                .refusal())
        .contains("row 3", "another meaning");
  }

  @Test
  void inALeavePlannerOnlyLeaveCounts() {
    Month planner =
        new Month(folder)
            .with(
                "--input", "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ada,2026-05-11,08:00,16:00")
            .with(
                "--leave",
                "Name,2026-05-04,2026-05-05,2026-05-06,2026-05-07,2026-05-08|Ada,,U/2,x,frei,K");
    assertThat(planner.days("Leave")).isEqualTo("5:4 6:8 8:8");
  }
}
