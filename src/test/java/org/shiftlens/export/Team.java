package org.shiftlens.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.shiftlens.attendance.settings.Correction;
import org.shiftlens.attendance.settings.Finding;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Result;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Three people's first days of April, of whom Ada and Bob each have a bad record. */
public final class Team {
  private Team() {}

  public static Correction excuse(String person, String day, String note) {
    return Correction.excuse(List.of(person), LocalDate.parse(day), Finding.LATE, note);
  }

  /** Writes the tables and their project, and gives the project's file. */
  public static Path saveIn(Path folder) throws IOException {
    Path records =
        Files.writeString(
            folder.resolve("records.csv"),
            """
        Employee,Group,From,To
        Ada,Office,2024-04-01 08:30,2024-04-01 16:00
        Ada,Office,2024-04-02 08:00,2024-04-02 16:00
        Ada,Office,2024-04-03 08:00,forgot
        Bob,Office,2024-04-01 09:00,2024-04-01 16:00
        Bob,Office,2024-04-02 08:00,Bob at the dentist
        Bob,Office,2024-04-03 08:00,2024-04-03 16:00
        Bob,Office,2024-04-03 08:00,2024-04-03 16:00
        Cyd,Yard,2024-04-01 08:00,2024-04-01 16:00
        Cyd,Yard,2024-04-02 08:00,2024-04-02 16:00
        Cyd,Yard,2024-04-03 08:00,2024-04-03 16:00
        """);
    Path schedule =
        Files.writeString(
            folder.resolve("schedule.csv"),
            "Group,From,To,Days\nOffice,08:00,16:00,Mon-Fri\nYard,08:00,16:00,Mon-Fri\n");
    Project project =
        Project.empty().withZone(ZoneId.of("Europe/Berlin")).withActive(AnalysisKind.ATTENDANCE);
    project = adding(adding(project, Slot.INPUT, records), Slot.INTERVALS, schedule);
    Path file = folder.resolve("April.shiftlens");
    ProjectFile.save(
        corrected(
            project,
            excuse("Ada", "2024-03-12", "Funeral in March"),
            excuse("Ada", "2024-04-01", "Train strike"),
            excuse("Bob", "2024-04-01", "Therapy")),
        file);
    return file;
  }

  public static Project corrected(Project project, Correction... more) {
    return project.withAttendance(
        project
            .attendance()
            .withCorrections(
                Stream.concat(project.attendance().corrections().stream(), Stream.of(more))
                    .toList()));
  }

  /** With the file's columns guessed. */
  public static Project adding(Project project, Slot slot, Path file) {
    Project added =
        project.withSource(slot, new Source.OnDisk(List.of(file), ImportChoices.AUTOMATIC));
    return Mapping.adapt(added, slot, new Inputs(tablesOf(added), Zone.of(added.zone())));
  }

  static Result run(Project project) {
    return Result.compute(project, tablesOf(project), new Memo(), Progress.NONE);
  }

  private static Map<Slot, Table> tablesOf(Project project) {
    Map<Slot, Table> tables = new EnumMap<>(Slot.class);
    project
        .sources()
        .forEach(
            (slot, source) ->
                tables.put(slot, Sources.read(source, slot, null, Progress.NONE).table()));
    return tables;
  }
}
