package org.shiftlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.export.Written;

class DepartmentsTest {
  private static final String RECORDS =
      "Employee,From,To / Ada,2026-05-04 08:00,2026-05-04 17:00 / Ada,2026-05-05 08:00,2026-05-05 16:00 / Bob,2026-05-04 09:00,2026-05-04 16:00 / Bob,2026-05-05 08:00,Bob at the dentist / Cyd,2026-05-04 08:00,2026-05-04 12:00 / Dee,2026-05-05 08:00,2026-05-05 10:00";
  private static final String STAFF =
      "Employee,Department / Ada,Office / Bob,Yard / Cyd,office / Dee,";

  @TempDir Path folder;

  private Desk desk(String records) {
    return new Desk(folder).with("input", records).with("intervals", Desk.DAYS);
  }

  private Desk desk() {
    return desk(RECORDS).with("staff", STAFF);
  }

  @Test
  void totalsByDepartment() {
    assertThat(
            Desk.cells(
                desk().attendance("--list", "department"), "Department", "Planned", "Worked"))
        .containsExactly("Office,32,21", "Yard,16,7", "No department,16,2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"day", "finding", "week", "month", "person"})
  void everyListNamesItAndKeepsToIt(String list) {
    CliRun run = desk().attendance("--list", list, "--department", "OFFICE");
    assertThat(Desk.cells(run, "Employee", "Department"))
        .isSubsetOf("Ada,Office", "Cyd,Office")
        .contains("Cyd,Office");
    assertThat(run.status()).isEqualTo(Cli.DONE);
    assertThat(run.err()).doesNotContain("Bob");
  }

  @Test
  void thePeopleWithoutOneCanBeChosen() {
    assertThat(
            Desk.cells(desk().attendance("--list", "person", "--department", "none"), "Employee"))
        .containsExactly("Dee");
  }

  @Test
  void anUnknownOneIsRefusedWithThoseThatExist() {
    assertThat(Desk.refusal(desk().attendance("--department", "Sales")))
        .contains("--department", "Office, Yard, none");
    assertThat(Desk.refusal(desk(RECORDS).attendance("--department", "Sales")))
        .contains("No column");
  }

  @Test
  void withoutDepartmentsTheListsHaveNoSuchColumn() {
    assertThat(desk(RECORDS).attendance().out()).contains("Ada").doesNotContain("Department");
  }

  @Test
  void theRecordsNameItWhereNoStaffTableDoes() {
    CliRun run =
        desk("Employee,Abteilung,From,To / Ada,Lager,2026-05-04 08:00,2026-05-04 16:00 / Ada,Lager,2026-05-05 08:00,2026-05-05 16:00 / Ada,Büro,2026-05-06 08:00,2026-05-06 16:00 / Bob,Büro,2026-05-04 08:00,2026-05-04 16:00")
            .attendance("--list", "person");
    assertThat(Desk.cells(run, "Employee", "Department")).containsExactly("Ada,Lager", "Bob,Büro");
    assertThat(run.err()).containsOnlyOnce("several departments");
  }

  @ParameterizedTest
  @CsvSource({
    "2026-05-04..2026-05-04,Office,false",
    "2026-05-04..2026-05-05,Yard,true",
    "2026-05-05..2026-05-06,Yard,false"
  })
  void whoMovesIsInTheDepartmentOfThePeriodsEnd(String period, String department, boolean told) {
    CliRun run =
        desk(RECORDS)
            .with(
                "staff",
                "Employee,Department,Valid from / Ada,Yard,2026-05-05 / Ada,Office,2020-01-01 / Ada,Sales,2027-01-01")
            .attendance("--list", "person", "--period", period);
    assertThat(Desk.cells(run, "Employee", "Department")).contains("Ada," + department);
    assertThat(run.err().contains("several departments")).isEqualTo(told);
  }

  @Test
  void aDepartmentsWorkbookHoldsNobodyElse() throws IOException {
    Path file = folder.resolve("office.xlsx");
    Path own =
        Files.writeString(
            folder.resolve("Bob.csv"),
            "Employee,From,To\nBob,2026-05-05 08:00,2026-05-05 09:00,Bob,Bob\nÁda,2026-05-05 08:00,2026-05-05 09:00\n");
    desk(RECORDS + " / Ada,2026-05-05 18:00,forgot")
        .with("staff", STAFF + " / Áda,Yard / Çyd,Office")
        .attendance("--input", own.toString(), "--department", "Office", "--out", file.toString());
    Written book = Written.read(file);
    assertThat(book.everything())
        .contains("Ada", "Cyd", "forgot", "Department: Office.")
        .doesNotContain("Bob", "Dee", "Áda", "Yard", "dentist");
    assertThat(book.sheet("Departments")).anyMatch(line -> line.startsWith("Office|48.00|21.00|"));
  }
}
