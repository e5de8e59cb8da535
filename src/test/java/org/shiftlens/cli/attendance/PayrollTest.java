package org.shiftlens.cli.attendance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shiftlens.cli.CliRun;

class PayrollTest {
  private static final String HEAD = "Personnel no,Name,Date,In,Out";
  private static final String CODES = "--wage-type Regular=101 --wage-type Overtime=200";

  @TempDir Path folder;
  private Month month;
  private Path file;

  @BeforeEach
  void aLongDayAndTwoShortOnes() {
    file = folder.resolve("wages.csv");
    month =
        new Month(folder)
            .with(
                "--input",
                HEAD
                    + "|7,Ada Öz,2026-05-04,06:00,19:00|12,Ben,2026-05-04,08:00,08:20|12,Ben,2026-05-05,08:00,08:20");
  }

  private CliRun write(String options, String... more) {
    return month.run(
        Stream.concat(
                Stream.of((options + " --out").split(" ")),
                Stream.concat(Stream.of(file.toString()), Stream.of(more)))
            .toArray(String[]::new));
  }

  private String written(String options, String... more) throws IOException {
    CliRun run = write(options, more);
    assertThat(run.status()).as(run.err()).isLessThan(2);
    return Files.readString(file);
  }

  private String refusal(String options, String... more) {
    Path project = folder.resolve("new.shiftlens");
    CliRun run =
        write(
            options,
            Stream.concat(Stream.of("--save", project.toString()), Stream.of(more))
                .toArray(String[]::new));
    assertThat(run.status()).isEqualTo(2);
    assertThat(file).doesNotExist();
    assertThat(project).doesNotExist();
    return run.err();
  }

  @Test
  void plainRoundsOnceOnTheSumOfAWageType() throws IOException {
    assertThat(
            written(
                "--payroll plain --overtime california " + CODES, "--wage-type", "Double time=200"))
        .isEqualTo(
            """
            Personnel number,Name,Month,Wage type,Hours
            7,Ada Öz,2026-05,101,8.00
            7,Ada Öz,2026-05,200,5.00
            12,Ben,2026-05,101,0.67
            """);
    assertThat(month.run("--payroll", "plain", "--wage-type", "Regular=1").out())
        .contains("7,Ada Öz,2026-05,1,13.00");
  }

  @Test
  void lodasHasItsHeadAndWindowsLineEnds() throws IOException {
    assertThat(
            written(
                "--payroll lodas --payroll-company 1234567/12345 --language de --wage-type Normalstunden=101"))
        .startsWith(
            "[Allgemein]\r\nZiel=LODAS\r\nVersion_SST=1.0\r\nBeraterNr=1234567\r\nMandantenNr=12345\r\n")
        .endsWith(
            "pnr#bwd;\r\n[Bewegungsdaten]\r\n1;01.05.2026;13,00;1;101;7;\r\n1;01.05.2026;0,67;1;101;12;\r\n");
  }

  @Test
  void adpHasAFurtherRowForEachFurtherCode() throws IOException {
    month.with("--leave", "Personnel no,From,To,Type|7,2026-05-05,2026-05-05,Vacation");

    assertThat(
            written(
                    "--payroll adp --payroll-company XYZ --overtime california --wage-type Vacation=V",
                    "--wage-type",
                    "Double time=D")
                .lines())
        .containsExactly(
            "Co Code,Batch ID,File #,Reg Hours,O/T Hours,Hours 3 Code,Hours 3 Amount",
            "XYZ,202605,7,8.00,4.00,D,1.00",
            "XYZ,202605,7,,,V,8.00",
            "XYZ,202605,12,0.67,,,");
  }

  @Test
  void hoursWithoutAWageTypeAreRefusedUnlessLeftOutByName() throws IOException {
    assertThat(refusal("--payroll plain --overtime california " + CODES))
        .contains("--wage-type", "Double time (1.00 h)");
    assertThat(refusal("--payroll plain --wage-type Regular=")).contains("Regular=101");
    assertThat(refusal("--payroll plain --wage-type Regular=1 --wage-type regular=2"))
        .contains("two wage types");
    assertThat(
            written(
                "--payroll plain --overtime california " + CODES,
                "--wage-type",
                "Double time=none"))
        .contains(",200,4.00");
  }

  @Test
  void aMissingOrDoubledNumberIsRefused() {
    month.with("--input", HEAD + "|7,Ada,2026-05-04,08:00,16:00|,Ben,2026-05-04,08:00,16:00");
    assertThat(refusal("--payroll plain " + CODES)).contains("missing for: Ben");

    month.with("--input", HEAD + "|7,Ada,2026-05-04,08:00,16:00|7,Ben,2026-05-04,09:00,17:00");
    assertThat(refusal("--payroll plain " + CODES)).contains("doubled: 7 (Ada, Ben)");

    month.with("--input", "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00|Ben,2026-05-04,08:00,16:00");
    assertThat(refusal("--payroll plain " + CODES)).contains("missing for: Ada; Ben");

    month.with("--staff", "Name,Phone no,Personnel no|Ada,555,7|Ben,556,007");
    assertThat(refusal("--payroll plain " + CODES)).contains("doubled: 7 (Ada, Ben)");
  }

  @Test
  void theStaffTableGivesNumbersThatTheRecordsLack() throws IOException {
    month
        .with("--input", "Name,Date,In,Out|Ada,2026-05-04,08:00,16:00")
        .with("--staff", "Name,Phone no,Personnel no|Ada,555,007");

    assertThat(written("--payroll plain " + CODES)).contains("007,Ada,2026-05,101,8.00");
  }

  @Test
  void textCannotBreakALineAddAFieldOrRun() throws IOException {
    assertThat(refusal("--payroll lodas --payroll-company 1/2 --wage-type Regular=1;2"))
        .contains("only digits");
    assertThat(refusal("--payroll lodas " + CODES, "--payroll-company", "1/2\nZiel=X"))
        .contains("--payroll-company");
    assertThat(refusal("--payroll adp --payroll-company A,B")).contains("company code");
    assertThat(refusal("--payroll plain --wage-type Regular==1+1")).contains("may hold only");

    month.with("--input", HEAD + "|7;1,\"=A1,|B\",2026-05-04,08:00,16:00");
    assertThat(refusal("--payroll lodas --payroll-company 1/2 " + CODES))
        .contains("only digits as a personnel number");
    assertThat(written("--payroll plain " + CODES).lines().skip(1))
        .containsExactly("\"7;1\",\"'=A1, B\",2026-05,101,8.00");
  }

  @Test
  void aDepartmentsFileSaysThatItIsOne() throws IOException {
    month.with("--staff", "Personnel no,Department|7,Yard|12,Office");

    assertThat(write("--payroll plain --department yard " + CODES).err())
        .contains("only one department: Yard", "1 planned day has neither work nor leave");
    assertThat(Files.readAllLines(file)).hasSize(2);
  }

  @Test
  void itSaysWhatIsOpen() {
    month.with("--input", HEAD + "|7,Ada,2026-05-04,08:00,16:00|7,Ada,2026-05-05,08:00,");

    month.with("--bookings", "Personnel no,Date,Hours|7,2026-05-05,-1");

    assertThat(
            write("--payroll plain --pay-out 7,2026-05,3 " + CODES, "--wage-type", "Paid out=9")
                .err())
        .contains(
            "1 day is incomplete",
            "1 record could not be read",
            "Of May 2026, only",
            "Bookings take hours off",
            "below zero for: 7 · Ada");
    assertThat(file).content().contains("7,Ada,2026-05,9,3.00");
  }
}
