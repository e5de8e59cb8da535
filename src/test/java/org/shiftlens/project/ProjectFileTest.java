package org.shiftlens.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.Overnight;
import org.shiftlens.schedule.SameTime;
import org.shiftlens.schedule.ScheduleColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Tables;
import org.shiftlens.text.Refusal;
import org.shiftlens.time.DateOrder;
import org.shiftlens.time.DateRange;

class ProjectFileTest {
  @TempDir private Path folder;

  @Test
  void aProjectMovesWithItsFiles() throws IOException {
    Path here = Files.createDirectory(folder.resolve("here"));
    ProjectFile.save(projectIn(here), here.resolve("p.shiftlens"));
    Path there = Files.move(here, folder.resolve("there"));
    assertThat(there.resolve("p.shiftlens"))
        .content()
        .contains("\"exports/march.csv\"")
        .contains("\"formatVersion\" : 2");
    assertThat(ProjectFile.open(there.resolve("p.shiftlens"))).isEqualTo(projectIn(there));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'\"formatVersion\" : 2' | '\"formatVersion\" : 3' | saved by a newer Shiftlens",
        "'\"formatVersion\" : 2' | '\"version\" : 1' | is not a Shiftlens project",
        "Europe/Vienna | Europe/Atlantis | “zone”",
        "'\"zone\" : \"Europe/Vienna\",' | '' | “zone”",
        "SAME_DAY | SOME_DAY | “schedule.overnight”",
        "'\"SAME_DAY\"' | null | “overnight”",
        "'\"overnight\"' | '\"overnite\"' | overnite",
        "'\"sources\" : {' | '\"sources\" : [' | cannot be read past line"
      })
  void aDamagedOrNewerProjectNamesTheCause(String good, String bad, String cause)
      throws IOException {
    Path file = folder.resolve("p.shiftlens");
    ProjectFile.save(projectIn(folder), file);
    Files.writeString(file, Files.readString(file).replace(good, bad));
    assertThatThrownBy(() -> ProjectFile.open(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("p.shiftlens")
        .hasMessageContaining(cause);
  }

  private static Project projectIn(Path folder) {
    ImportChoices choices =
        new ImportChoices(
            "Zeiten",
            3,
            ';',
            "windows-1252",
            DateOrder.MDY,
            Map.of(new ColumnRef("No."), ColumnType.TEXT, new ColumnRef("Day"), ColumnType.DATE));
    DateRange march = new DateRange(LocalDate.of(2024, 3, 1), LocalDate.of(2024, 3, 31));
    return Project.empty()
        .withZone(ZoneId.of("Europe/Vienna"))
        .withSource(
            Slot.INPUT, new Source.OnDisk(List.of(folder.resolve("exports/march.csv")), choices))
        .withSource(
            Slot.HOLIDAYS,
            new Source.InProject(
                "Edited", "Date\tName\n2024-01-06\tDreikönig\n", ImportChoices.AUTOMATIC))
        .withSchedule(
            new ScheduleSettings(
                ScheduleColumns.NONE.withIdentifiers(Tables.refs("Plan", "#2")),
                SameTime.IGNORE,
                Overnight.SAME_DAY,
                HolidayColumns.NONE,
                march,
                DayOfWeek.MONDAY));
  }
}
