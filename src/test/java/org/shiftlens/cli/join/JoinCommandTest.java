package org.shiftlens.cli.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.cli.Cli;

class JoinCommandTest {
  private static final String TRAININGS =
      "join --zone Europe/Berlin --target sample-data/trainings.csv --target-id Employee --target-from Start"
          + " --target-to End --join sample-data/records.csv --join-id Employee --join-from From ";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int run(String line, String... more) {
    out.reset();
    return Cli.run(
        Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray(String[]::new),
        out,
        new PrintStream(err, true, StandardCharsets.UTF_8));
  }

  private List<String> lines() {
    return out.toString(StandardCharsets.UTF_8).lines().toList();
  }

  @Test
  void theSampleProjectGivesWhatItsCommandLineGives() {
    run(TRAININGS + "--join-to To --relation intersects --keep-all --relation-column");
    List<String> fromOptions = lines();
    assertThat(fromOptions.get(0))
        .isEqualTo(
            "Employee,Course,Start,End,Employee (2),Personnel no.,Group,From,To,Relationship");
    assertThat(fromOptions)
        .anyMatch(line -> line.endsWith(",During"))
        .anyMatch(line -> line.endsWith(",,"));
    run("run sample-data/trainings.shiftlens");
    assertThat(lines()).isEqualTo(fromOptions);
  }

  @Test
  void aDateAndTimeBefore1970IsAsGoodAsALaterOne(@TempDir Path folder) throws IOException {
    Path born = Files.writeString(folder.resolve("born.csv"), "Who,At\nAda,1952-10-11 14:35\n");
    int status =
        run(
            "join --zone UTC --target-from At --join-from At --relation equals",
            "--target",
            born.toString(),
            "--join",
            born.toString());
    assertThat(status).isZero();
    assertThat(lines()).endsWith("Ada,1952-10-11 14:35:00,Ada,1952-10-11 14:35:00");
  }

  @Test
  void summarisesOrListsTheUnmatched() {
    run(
        TRAININGS
            + "--join-to To --relation during --one-to-one --statistic min:from --statistic first:#3");
    assertThat(lines().get(0)).endsWith("End,Count,Minimum of From,First Group");
    int matched = lines().size() - 1;
    run(TRAININGS + "--join-to To --relation during --only-unmatched");
    assertThat(lines()).startsWith("Employee,Course,Start,End").hasSize(1 + 24 - matched);
  }

  @Test
  void statisticsOfAGermanFileAreMachineReadable(@TempDir Path folder) throws IOException {
    Path shifts =
        Files.writeString(
            folder.resolve("shifts.csv"), "Datum;Kommen;Gehen\n30.03.2024;22:00;06:00\n");
    Path calls =
        Files.writeString(
            folder.resolve("calls.csv"),
            "Zeit;Betrag;Dauer\n31.03.2024 03:30;1.234,50;1:30\n30.03.2024 23:00;0,25;0:15\n");
    run(
        "join --zone Europe/Berlin --target-date Datum --target-from Kommen --target-to Gehen --join-from Zeit"
            + " --relation contains --one-to-one --statistic sum:Betrag --statistic min:Betrag --statistic max:Dauer",
        "--target",
        shifts.toString(),
        "--join",
        calls.toString());
    assertThat(lines()).endsWith("2024-03-30,22:00:00,06:00:00,2,1234.75,0.25,01:30:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --relation during                                   | --relation: “During” needs intervals in the join table
          --relation near                                     | --distance: Enter a length
          --relation intersects --distance P1D                | --distance needs --relation near
          --relation intersects --statistic sum:Group         | --statistic needs --one-to-one
          --relation intersects --one-to-one --statistic sum  | such as sum:Hours
          --relation intersects --only-unmatched --keep-all   | does not go with
          --relation intersects --join-to Till                | --join-to: records.csv has no column “Till”
          """)
  void refusesWithTheOptionAndTheCause(String options, String message) {
    assertThat(run(TRAININGS + options)).isEqualTo(Cli.REFUSED);
    assertThat(err.toString(StandardCharsets.UTF_8)).contains(message);
    assertThat(lines()).isEmpty();
  }
}
