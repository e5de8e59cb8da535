package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.cli.CliRun;

/** Ada works as planned on 4 and 7 March. What the files say of the days between varies. */
class MessyFilesTest {
  private static final String LEAVE = "--leave-person Name --leave-from From --leave-to To";

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x,Ada,2024-03-05 08:00,2024-03-05 16:00,late, train",
        "by bus, late,Ada,2024-03-05 08:00,2024-03-05 16:00,x",
        "x,Ada,2024-03-05 08:00,2024-03-05 16:00,\"Doctor"
      })
  void aRowThatCannotBeSplitMakesItsDayIncomplete(String row) throws IOException {
    assertThat(findings(attend(row + "\n", ""))).containsExactly("05 Incomplete", "06 Absent");
  }

  @Test
  void soDoesSuchARowOfLeave() throws IOException {
    Path leave =
        write(
            "leave.csv",
            "Name,From,To,Note\nAda,2024-03-05,2024-03-05,x\nAda,2024-03-06,2024-03-06,a, b\n");
    assertThat(findings(attend("", LEAVE, "--leave", leave.toString())))
        .containsExactly("06 Incomplete");
  }

  @ParameterizedTest
  @CsvSource({
    "nicht genehmigt, 2",
    "Not approved, 2",
    "Rejected by manager, 2",
    "Abgelehnt (Chef), 2",
    "gelöscht, 2",
    "Approved, 0",
    "Storno beantragt, 0"
  })
  void leaveThatWasNotGrantedDoesNotCount(String status, int absentDays) throws IOException {
    Path leave = write("leave.csv", "Name,From,To,Status\nAda,2024-03-05,2024-03-06," + status);
    assertThat(findings(attend("", LEAVE, "--leave", leave.toString()))).hasSize(absentDays);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Storno-Abteilung", "Cancelled flight"})
  void aStatusThatOnlyMentionsARefusalIsAskedAbout(String status) throws IOException {
    Path leave = write("leave.csv", "Name,From,To,Status\nAda,2024-03-05,2024-03-06," + status);
    assertThat(attend("", LEAVE, "--leave", leave.toString()).err())
        .contains(status + "=approved", "--leave-status none");
    assertThat(
            findings(
                attend(
                    "",
                    LEAVE,
                    "--leave",
                    leave.toString(),
                    "--status-means",
                    status + "=approved")))
        .isEmpty();
  }

  @Test
  void aCalendarsHolidayLastsToItsEnd() throws IOException {
    Path calendar =
        write(
            "holidays.ics",
            """
            BEGIN:VCALENDAR
            BEGIN:VEVENT
            DTSTART;VALUE=DATE:20240305
            DTEND;VALUE=DATE:20240307
            END:VEVENT
            END:VCALENDAR
            """);
    CliRun run = attend("", "--holiday-column Date", "--holidays", calendar.toString());
    assertThat(run.status()).isZero();
    assertThat(findings(run)).isEmpty();
  }

  @Test
  void aRecordWithoutANameGetsANotice() throws IOException {
    assertThat(attend("x,,2024-03-05 08:00,2024-03-05 16:00,x\n", "").err())
        .contains("row 3, column “Name”: This record names nobody.");
  }

  private CliRun attend(String rowsBetween, String options, String... more) throws IOException {
    Path records =
        write(
            "records.csv",
            "Way,Name,From,To,Note\nx,Ada,2024-03-04 08:00,2024-03-04 16:00,x\n"
                + rowsBetween
                + "x,Ada,2024-03-07 08:00,2024-03-07 16:00,x\n");
    Path plan = write("plan.csv", "Start,End,Mo,Tu,We,Th,Fr,Sa,Su\n08:00,16:00,x,x,x,x,x,,\n");
    String fixed =
        "attendance --list finding --zone UTC --person Name --from From --to To"
            + " --interval-from Start --interval-to End --weekdays Mo,Tu,We,Th,Fr,Sa,Su ";
    List<String> arguments = new ArrayList<>(List.of((fixed + options).strip().split(" ")));
    arguments.addAll(List.of("--input", records.toString(), "--intervals", plan.toString()));
    arguments.addAll(List.of(more));
    return CliRun.of(arguments.toArray(String[]::new));
  }

  /** Each as its day of the month and its name. */
  private static List<String> findings(CliRun run) {
    assertThat(run.out()).as(run.err()).startsWith("Name,Date,Finding");
    return run.out()
        .lines()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(cells -> cells[1].substring("2024-03-".length()) + " " + cells[2])
        .toList();
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
