package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.cli.Cli;

class AttendanceCommandTest {
  private static final String SAMPLE =
      "attendance --zone Europe/Berlin --person Employee --id Group --intervals sample-data/schedule.csv --interval-id Group"
          + " --interval-from From --interval-to To --weekdays Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday --holidays sample-data/holidays.csv --holiday-column Date"
          + " --leave sample-data/leave.csv --leave-person Employee --leave-from From --leave-to To --leave-type Type --grace 5";
  private static final String PUNCHES = " --input sample-data/punches.csv --punch Time";

  private record Run(int status, String out, String err) {}

  private static Run run(String line) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Cli.run(line.split(" ", -1), out, new PrintStream(err, true, StandardCharsets.UTF_8));
    return new Run(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  @Test
  void punchesGiveWhatTheirRecordsGiveWithOrWithoutDirection() {
    Run records = run(SAMPLE + " --input sample-data/records.csv --from From --to To");
    assertThat(records.status()).isEqualTo(Cli.BAD_RECORDS);
    assertThat(records.out())
        .contains(
            "Adam Wróblak,2024-03-05,8.0000,7.2000,7.2000,0.0000,0.0000,0.8000,-0.8000,0.8000,0.0000,Late,");
    for (String line :
        List.of(
            SAMPLE + PUNCHES,
            SAMPLE + PUNCHES + " --direction Direction",
            "run sample-data/attendance.shiftlens")) {
      assertThat(run(line).out()).isEqualTo(records.out());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'',Night,8.0000",
    "--rules germany,Night,7.0000",
    "--rules austria,Night,7.0000",
    "--rules germany --night-from 21:00,Night,8.0667",
    "--count-early 0,Not counted,0.0667",
    "--count-early 10 --count-late 0,Not counted,0.0167"
  })
  void aPresetsNightAndTheLimitsReachTheFigures(String options, String column, String hours) {
    // Clocked from 21:56 to 06:01.
    List<List<String>> rows =
        run((SAMPLE + PUNCHES + " " + options).strip())
            .out()
            .lines()
            .filter(
                line -> line.startsWith("Employee,") || line.startsWith("Anton Kowalke,2024-03-01"))
            .map(line -> List.of(line.split(",", -1)))
            .toList();
    assertThat(rows.get(1).get(rows.get(0).indexOf(column))).isEqualTo(hours);
  }

  @Test
  void listsFindingsOfAnEditedPreset() {
    String findings =
        run(SAMPLE
                + PUNCHES
                + " --list finding --rules germany --longest-day 9.5 --required-break 9=45"
                + " --longest-stretch 0")
            .out();
    assertThat(findings)
        .startsWith("Employee,Date,Finding,Hours")
        .contains("Day too long")
        .doesNotContain("Adam Wróblak,2024-03-01");
  }

  @ParameterizedTest
  @CsvSource({
    "--round 7,--round:",
    "--deduct-break 30,6=30",
    "--longest-shift 0,--longest-shift:",
    "--from Time,cannot go with",
    "--break Pause,--break:",
    "--rules own,--rules:"
  })
  void namesTheOptionThatIsWrong(String option, String message) {
    Run refused = run(SAMPLE + PUNCHES + " " + option);
    assertThat(refused).extracting(Run::status, Run::out).containsExactly(Cli.REFUSED, "");
    assertThat(refused.err()).contains(message);
  }
}
