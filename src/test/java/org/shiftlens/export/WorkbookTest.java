package org.shiftlens.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shiftlens.analysis.Listed;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.accounts.Accounts;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.attendance.totals.Listings;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Result;
import org.shiftlens.query.Query;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.timeliness.Check;
import org.shiftlens.timeliness.Timeliness;
import org.shiftlens.work.Progress;

/** What a result's workbook holds, and of whom. */
class WorkbookTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void openTheTeam() throws IOException {
    Language.use(Locale.UK);
    project = ProjectFile.open(Team.saveIn(folder));
  }

  @ParameterizedTest
  @EnumSource(
      value = ListBy.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"GROUP", "DEPARTMENT", "DIFFERENCE", "COVER"})
  void onePersonsWorkbookHoldsNobodyElse(ListBy by) throws IOException {
    Result result = Team.run(project);
    Written book = search(result, listings(result).get(by, Progress.NONE).table(), "Ada");
    assertThat(book.everything())
        .doesNotContain("Bob", "Cyd", "Yard", "Therapy", "dentist", "Funeral");
    assertThat(book.selected()).containsExactly("Selection");
    assertThat(book.sheet("Days")).hasSize(4);
    assertThat(book.sheet("Calendar")).last().asString().startsWith("Ada|7.50|8.00|?|15.50");
    assertThat(book.sheet("Summary")).last().asString().startsWith("Total|24.00|15.50");
    assertThat(book.sheet("Groups")).last().asString().startsWith("Total|24.00|15.50");
    assertThat(book.sheet("Corrections")).hasSize(2).last().asString().contains("Train strike");
    assertThat(book.sheet("Problems")).hasSize(2).last().asString().contains("forgot");
    assertThat(book.sheet("Settings"))
        .contains(
            "Total hours: Planned|24.00", "Total hours: Worked|15.50", "Bad records left out|1");
  }

  @Test
  void theSheetsOfAccountsHoldOnlyTheChosen() throws IOException {
    Accounts april = ((AttendanceOutcome) Team.run(project).outcome()).accounts();
    project =
        project.withClosed(
            new Closing(april, YearMonth.of(2024, 4), Progress.NONE)
                .signed(new Signature("Grace", LocalDate.of(2024, 5, 2))));
    Path records = folder.resolve("records.csv");
    Files.writeString(
        records, Files.readString(records).replace("16:00", "17:00").replaceAll("Cyd.*\n", ""));
    Result result = Team.run(project);
    Written whole = write(ResultList.whole(result));
    assertThat(whole.sheet("Time account")).anyMatch(line -> line.startsWith("Cyd|2024-04"));
    assertThat(whole.sheet("Differences")).anyMatch(line -> line.startsWith("Bob|2024-04"));
    Written own =
        search(result, listings(result).get(ListBy.DIFFERENCE, Progress.NONE).table(), "Ada");
    assertThat(own.everything()).doesNotContain("Bob", "Cyd");
    Stream.of("Time account", "Vacation", "Sickness", "Differences")
        .forEach(name -> assertThat(own.sheet(name)).last().asString().startsWith("Ada|"));
  }

  @Test
  void theLastPersonsCalendarIsTheirOwn() throws IOException {
    Result result = Team.run(project);
    Written book =
        search(result, listings(result).get(ListBy.GROUP, Progress.NONE).table(), "Yard");
    assertThat(book.everything()).doesNotContain("Ada", "Bob", "Office");
    assertThat(book.sheet("Calendar"))
        .last()
        .asString()
        .startsWith("Cyd|8.00|8.00|8.00|24.00|0.00");
    assertThat(book.sheet("Problems")).hasSize(1);
  }

  @Test
  void aFilterThatEveryRowPassesStillLeavesTheOthersOut() throws IOException {
    Result result = Team.run(project);
    Written book = search(result, listings(result).corrections().ofPeriod().table(), "Applied");
    assertThat(book.everything()).contains("Ada", "Bob").doesNotContain("Cyd");
  }

  @Test
  void noRowsGiveNobody() throws IOException {
    Result result = Team.run(project);
    assertThat(search(result, result.outcome().table(), "Nobody").everything())
        .doesNotContain("Ada", "Bob", "Cyd", "forgot");
  }

  @Test
  void problemsOfLeaveAndOfBrokenLinesTellOfNobodyElse() throws IOException {
    Files.writeString(
        folder.resolve("records.csv"),
        "Bob,Office,2024-04-02 17:00,2024-04-02 18:00,very,ill\nCyd,Yard,2024-04-03 16:00,2024-04-03 17:00\n",
        StandardOpenOption.APPEND);
    Path leave =
        Files.writeString(
            folder.resolve("leave.csv"),
            "Employee,From,To\nAda,2024-04-09,2024-04-08\nBob,2024-04-11,2024-04-10\nDee,2024-04-02,2024-04-02\nCyd,2024-04-12,2024-04-15\n");
    Result result = Team.run(Team.adding(project, Slot.LEAVE, leave));
    assertThat(write(ResultList.whole(result)).everything()).contains("very", "Dee");
    Written book = search(result, result.outcome().table(), "Ada");
    assertThat(book.everything()).doesNotContain("Bob", "Dee", "very");
    assertThat(book.sheet("Problems"))
        .filteredOn(line -> line.contains("leave.csv"))
        .singleElement()
        .asString()
        .contains("2024-04-08");
  }

  @Test
  void onlyThePeriodsCorrectionsAreThere() throws IOException {
    assertThat(write(ResultList.whole(Team.run(project))).everything())
        .contains("Train strike", "Therapy")
        .doesNotContain("Funeral");
  }

  @Test
  void aSortedListKeepsItsOrderAndTheWorkbookOpensOnIt() throws IOException {
    Result result = Team.run(project);
    Table people = listings(result).get(ListBy.PERSON, Progress.NONE).table();
    Written book = write(new ResultList(result, new Listed(people, new int[] {2, 0, 1}, false)));
    assertThat(book.selected()).containsExactly("Summary");
    assertThat(book.sheet("Summary"))
        .map(line -> line.substring(0, 3))
        .endsWith("Cyd", "Ada", "Bob", "Tot");
  }

  @Test
  void sheetsAndColumnsDoNotDependOnTheData() throws IOException {
    Written messy = write(ResultList.whole(Team.run(project)));
    Project uncorrected = project.withAttendance(project.attendance().withCorrections(List.of()));
    Files.writeString(
        folder.resolve("records.csv"),
        "Employee,Group,From,To\nAda,Office,2024-04-01 08:00,2024-04-01 16:00\nAda,Yard,2024-04-02 08:00,2024-04-02 16:00\nAda,Yard,2024-04-03 08:00,2024-04-03 16:00\n");
    Written clean = write(ResultList.whole(Team.run(uncorrected)));
    assertThat(clean.sheets().keySet()).containsExactlyElementsOf(messy.sheets().keySet());
    for (String name : List.of("Days", "Findings", "Corrections", "Problems")) {
      assertThat(clean.sheet(name).get(0)).isEqualTo(messy.sheet(name).get(0));
    }
    assertThat(clean.sheet("Calendar").get(3))
        .startsWith("Employee")
        .isEqualTo(messy.sheet("Calendar").get(3));
    assertThat(clean.sheet("Summary").get(4))
        .startsWith("Employee|")
        .isEqualTo(messy.sheet("Summary").get(4));
  }

  @Test
  void aComparisonOfOnePersonHasTheirProblemsAndTotals() throws IOException {
    Result result = Team.run(project.withActive(AnalysisKind.COMPARE));
    Written book = search(result, result.outcome().table(), "Ada");
    assertThat(book.everything()).contains("forgot").doesNotContain("Bob", "Cyd");
    assertThat(book.sheet("Problems")).hasSize(2);
    assertThat(book.sheet("Settings"))
        .contains("Rows exported|2, filtered", "Bad records left out|1")
        .filteredOn(line -> line.startsWith("Total hours"))
        .singleElement()
        .asString()
        .endsWith("|15.50");
  }

  @Test
  void aJoinOfOnePersonHasTheirProblemsAndTotals() throws IOException {
    Path courses =
        Files.writeString(
            folder.resolve("courses.csv"),
            """
        Employee,From,To
        Ada,2024-04-01 10:00,2024-04-01 11:00
        Bob,2024-04-01 10:00,2024-04-01 11:00
        Bob,2024-04-03 10:00,2024-04-03 11:00
        Dee,2024-04-03 10:00,2024-04-03 11:00
        """);
    Project join = Team.adding(project.withActive(AnalysisKind.JOIN), Slot.TARGET, courses);
    Result result = Team.run(Team.adding(join, Slot.JOIN, folder.resolve("records.csv")));
    assertThat(write(ResultList.whole(result)).everything()).contains("dentist", "Dee");
    Written book = search(result, result.outcome().table(), "Ada");
    assertThat(book.everything()).contains("forgot").doesNotContain("Bob", "Cyd", "Dee");
    assertThat(book.sheet("Settings"))
        .filteredOn(line -> line.startsWith("Total:"))
        .map(line -> line.substring(line.indexOf('|') + 1))
        .containsExactly("1", "0", "1");
  }

  @Test
  void checksOfOnePersonHaveTheirProblems() throws IOException {
    Project checks =
        project
            .withActive(AnalysisKind.TIMELINESS)
            .withSource(Slot.CHECKED, project.sources().get(Slot.INPUT))
            .withTimeliness(
                new Timeliness(
                    List.of(new Check("In time", new ColumnRef("From"), new ColumnRef("To"), "7h")),
                    null,
                    false,
                    List.of()));
    Result result = Team.run(checks);
    Written book = search(result, result.outcome().table(), "Ada");
    assertThat(book.everything()).doesNotContain("Bob", "Cyd");
    assertThat(book.sheet("Problems")).hasSize(2).last().asString().contains("forgot");
  }

  @Test
  void theSummaryIsPrintedLargeEnoughToRead() throws IOException {
    write(ResultList.whole(Team.run(project)));
    try (XSSFWorkbook book =
        new XSSFWorkbook(
            new ByteArrayInputStream(Files.readAllBytes(folder.resolve("export.xlsx"))))) {
      XSSFSheet summary = book.getSheet("Summary");
      int columns = summary.getRow(summary.getLastRowNum() - 1).getLastCellNum();
      int characters = IntStream.range(0, columns).map(summary::getColumnWidth).sum() / 256;
      assertThat(characters / summary.getPrintSetup().getFitWidth()).isBetween(100, 200);
      assertThat(summary.getRepeatingColumns().formatAsString()).isEqualTo("A:A");
    }
  }

  private static Listings listings(Result result) {
    return ((AttendanceOutcome) result.outcome()).listings();
  }

  private Written search(Result result, Table list, String word) throws IOException {
    int[] rows = Query.ALL.withSearch(word).rowsOf(list, Cell::text, Progress.NONE);
    return write(new ResultList(result, new Listed(list, rows, true)));
  }

  private Written write(Tabular content) throws IOException {
    Path file = folder.resolve("export.xlsx");
    Export.XLSX.write(
        progress -> content, file, new Guard(List.of(), Optional.empty()), Progress.NONE);
    return Written.read(file);
  }
}
