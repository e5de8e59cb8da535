package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
  @TempDir private Path folder;
  private Path records;

  @BeforeEach
  void writeFiles() throws IOException {
    records =
        Files.writeString(
            folder.resolve("r.csv"), "Id,From,To\n007,2024-03-04 07:00:00.250,2024-03-04 10:20\n");
    Files.writeString(
        folder.resolve("s.csv"), "Id,From,To,Mo,Tu,We,Th,Fr,Sa,Su\n007,8,12,x,x,x,x,x,,\n");
  }

  @Test
  void printsCsvAndNothingElse() {
    assertThat(compare("--result overlap-all"))
        .isEqualTo(
            new CliRun(
                0,
                """
                Id,From,To,Id (2),From (2),To (2),Mo,Tu,We,Th,Fr,Sa,Su,Result From,Result To,Hours
                007,2024-03-04 07:00:00.250,2024-03-04 10:20:00,007,08:00:00,12:00:00,x,x,x,x,x,,,2024-03-04 08:00:00,2024-03-04 10:20:00,2.3333
                """,
                ""));
  }

  @Test
  void anOffsetIsConvertedIntoTheZone() throws IOException {
    Files.writeString(records, "Id,From,To\n007,2024-10-27T00:30:00Z,2024-10-27T02:30:00+01:00\n");
    assertThat(compare("--result not-included").out())
        .contains("007,2024-10-27 02:30:00,2024-10-27 02:30:00,-,")
        .endsWith(",1.0000\n");
  }

  @Test
  void aHolidayInUtcFallsOnItsDayInTheZone() throws IOException {
    Path holidays = Files.writeString(folder.resolve("h.csv"), "Date\n2024-03-03T23:00:00Z\n");
    assertThat(
            compare("--result overlap-all --holiday-column Date", "--holidays", holidays.toString())
                .out()
                .lines())
        .hasSize(1);
  }

  @Test
  void anIdentifierThatWasGuardedForExcelStillMatches() throws IOException {
    Files.writeString(
        records, "Id,From,To\n\"=\"\"12-34\"\"\",2024-03-04 09:00,2024-03-04 10:00\n");
    Files.writeString(
        folder.resolve("s.csv"), "12-34,8,12,x,x,x,x,x,,\n", StandardOpenOption.APPEND);
    assertThat(compare("--result overlap-all").out().lines())
        .hasSize(2)
        .last()
        .asString()
        .startsWith("12-34,");
  }

  @Test
  void badRecordsGiveStatusOneAndTheRest() throws IOException {
    Files.writeString(records, "007,2024-03-05 08:00,\n", StandardOpenOption.APPEND);
    CliRun run = compare("--result overlap-all");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines()).hasSize(2);
    assertThat(run.err())
        .contains("Bad record: r.csv, row 3, column “To”")
        .contains("1 bad record was left out.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--result everything | none of overlap-first, overlap-all",
        "--result overlap-all --date Day | --date: r.csv has no column “Day”. It has: Id, From, To.",
        "--result overlap-all --id To | --interval-id: Choose as many columns",
        "--result missing-all --period 2024-03-09..2024-03-01 | --period: The last day is before the first.",
        "--result missing-all --period March | is not a period",
        "--result overlap-all --holiday-column Date | needs --holidays",
        "--result overlap-all --holidays nowhere.csv --holiday-column Date | nowhere.csv",
        "--result overlap-all --header-row top | is not a row number",
        "--result overlap-all --colour | has no option --colour"
      })
  void aRefusalNamesTheCauseAndWritesNothing(String options, String cause) throws IOException {
    Path out = Files.writeString(folder.resolve("out.csv"), "earlier");
    CliRun run = compare(options, "--out", out.toString());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).doesNotContain("Exception");
    assertThat(out).hasContent("earlier");
  }

  @Test
  void anOpenDateOrderIsRefusedUntilItIsGiven() throws IOException {
    Files.writeString(records, "Id,From,To\n007,03/05/2024 9:00,03/05/2024 10:00\n");
    assertThat(compare("--result overlap-all").err()).contains("--date-order");
    assertThat(compare("--result overlap-all --date-order dmy").out())
        .contains("2024-05-03 09:00:00");
  }

  @Test
  void aSourceIsNeverTheOutput() {
    assertThat(
            compare(
                    "--result overlap-all",
                    "--out",
                    folder.resolve(".").resolve("r.csv").toString())
                .status())
        .isEqualTo(2);
    assertThat(records).content().startsWith("Id,From,To\n007");
  }

  @Test
  void theSampleWorkbookGivesWhatItsCsvFilesGive() {
    String common = "compare --guess --zone Europe/Berlin --result classification ";
    CliRun csv =
        CliRun.of(
            (common
                    + "--input sample-data/records.csv --intervals sample-data/schedule.csv --holidays sample-data/holidays.csv")
                .split(" "));
    CliRun workbook =
        CliRun.of(
            (common + "--input BOOK --intervals BOOK --holidays BOOK")
                .replace("BOOK", "sample-data/company.xlsx")
                .split(" "));
    assertThat(csv.out().lines()).hasSizeGreaterThan(2000);
    assertThat(workbook.out()).isEqualTo(csv.out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "compare", "attendance", "join", "timeliness"})
  void everyOptionHasHelp(String command) {
    CliRun run = CliRun.of(command, "--help");
    assertThat(run.out())
        .startsWith("Usage: shiftlens " + command)
        .doesNotContainPattern("(?m)^ +--\\S+ *\\R +-");
  }

  private CliRun compare(String options, String... more) {
    String columns =
        "--id id --from #2 --to TO --interval-id Id --interval-from From --interval-to To --weekdays Mo,Tu,We,Th,Fr,Sa,Su --zone Europe/Berlin ";
    Stream<String> files =
        Stream.of(
            "compare",
            "--input",
            records.toString(),
            "--intervals",
            folder.resolve("s.csv").toString());
    return CliRun.of(
        Stream.of(files, Stream.of((columns + options).split(" ")), Stream.of(more))
            .flatMap(part -> part)
            .toArray(String[]::new));
  }
}
