package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.export.Team;
import org.shiftlens.export.Written;

/** What the command line writes, and what its status says of that. */
class OutputTest {
  @TempDir Path folder;
  private Path project;
  private Path records;

  @BeforeEach
  void saveTheTeam() throws IOException {
    project = Team.saveIn(folder);
    records = folder.resolve("records.csv");
  }

  @Test
  void anotherInputDoesNotFreeTheSavedSource() throws IOException {
    Path may = Files.copy(records, folder.resolve("may.csv"));
    CliRun run =
        CliRun.of(
            "run", project.toString(), "--input", may.toString(), "--out", records.toString());
    assertThat(run.status()).isEqualTo(Cli.REFUSED);
    assertThat(run.err()).contains("source files");
    assertThat(records).hasSameBinaryContentAs(may);
  }

  @Test
  void theProjectIsNotReplacedUnderAnotherName() throws IOException {
    Path link = Files.createLink(folder.resolve("out.csv"), project);
    assertThat(CliRun.of("run", project.toString(), "--out", link.toString()).err())
        .contains("own file");
    assertThat(link).hasSameBinaryContentAs(project);
  }

  @ParameterizedTest
  @CsvSource({
    "day,Days",
    "finding,Findings",
    "week,Weeks",
    "month,Months",
    "person,Summary",
    "group,Groups"
  })
  void aWorkbookOpensOnTheListAskedFor(String list, String sheet) throws IOException {
    Path out = folder.resolve("out.xlsx");
    CliRun.of(
        "attendance",
        "--input",
        records.toString(),
        "--intervals",
        folder.resolve("schedule.csv").toString(),
        "--guess",
        "--list",
        list,
        "--out",
        out.toString());
    assertThat(Written.read(out).selected()).containsExactly(sheet);
  }

  @Test
  void aFailureAfterTheFileIsWrittenIsNoRefusal() {
    Path out = folder.resolve("out.csv");
    ByteArrayOutputStream told = new ByteArrayOutputStream();
    PrintStream err =
        new PrintStream(told, true, StandardCharsets.UTF_8) {
          @Override
          public void print(Object lines) {
            throw new OutOfMemoryError();
          }
        };
    int status =
        Cli.run(
            new String[] {"run", project.toString(), "--out", out.toString()},
            OutputStream.nullOutputStream(),
            err);
    assertThat(out).isNotEmptyFile();
    assertThat(status).isEqualTo(Cli.BAD_RECORDS);
    assertThat(told.toString(StandardCharsets.UTF_8)).contains("memory");
  }

  @Test
  void outputThatBreaksOffHasItsOwnStatus() {
    OutputStream small =
        new OutputStream() {
          private int room = 100;

          @Override
          public void write(int octet) throws IOException {
            if (room-- <= 0) {
              throw new IOException("No space left");
            }
          }

          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            for (int at = 0; at < length; at++) {
              write(bytes[from + at]);
            }
          }
        };
    PrintStream err =
        new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);
    assertThat(Cli.run(new String[] {"run", project.toString()}, small, err))
        .isEqualTo(Cli.BROKEN_OFF);
  }
}
