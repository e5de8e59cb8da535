package org.shiftlens.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.attendance.settings.RulePreset;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.project.Source;
import org.shiftlens.project.Sources;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Tables in a folder, run as rosters. */
final class Ward {
  static final LocalDate MONDAY = LocalDate.of(2026, 5, 4);
  static final String SHIFTS =
      "Code,From,To,Break\nE,06:00,14:00,30\nL,14:00,22:00,30\nN,22:00,06:00,30\n";

  private final Path folder;
  private final Map<Slot, Table> tables = new EnumMap<>(Slot.class);
  private final Memo memo = new Memo();
  private Project project =
      Project.empty().withActive(AnalysisKind.ROSTER).withZone(ZoneId.of("Europe/Berlin"));

  Ward(Path folder) {
    this.folder = folder;
  }

  /** A grid from the first Monday on; each line is a name and its cells. */
  static String grid(String... lines) {
    return grid(MONDAY, List.of(lines));
  }

  static String grid(LocalDate first, List<String> lines) {
    return IntStream.range(0, lines.get(0).split(",", -1).length - 1)
            .mapToObj(day -> first.plusDays(day).toString())
            .collect(Collectors.joining(",", "Name,", "\n"))
        + String.join("\n", lines)
        + "\n";
  }

  Ward with(Slot slot, String text) throws IOException {
    return with(slot, Files.writeString(Files.createTempFile(folder, "table", ".csv"), text));
  }

  Ward with(Slot slot, Path file) {
    return with(slot, new Source.OnDisk(List.of(file), ImportChoices.AUTOMATIC));
  }

  Ward with(Slot slot, Source source) {
    Imported imported = Sources.read(source, slot, null, Progress.NONE);
    assertThat(imported.questions()).isEmpty();
    tables.put(slot, imported.table());
    project =
        Mapping.guess(
            project.withSource(slot, source), slot, new Inputs(tables, Zone.of(project.zone())));
    return this;
  }

  Ward change(UnaryOperator<Project> change) {
    project = change.apply(project);
    return this;
  }

  Ward under(RulePreset rules) {
    return change(old -> old.withAttendance(rules.appliedTo(old.attendance())));
  }

  Ward typing(List<RosterEdit> edits) {
    return change(old -> old.withRoster(old.roster().withEdits(edits)));
  }

  Project project() {
    return project;
  }

  Outcome run() {
    tables.keySet().retainAll(project.sources().keySet());
    return Result.compute(project, tables, memo, Progress.NONE).outcome();
  }

  Scores scores() {
    return ((RosterOutcome) run()).scores();
  }

  List<String> list(RosterList list, String... columns) {
    return lines(new RosterLists(scores()).of(list).table(), columns);
  }

  /** Hours have no trailing zeros. */
  static List<String> lines(Table table, String... columns) {
    return Tables.lines(table, columns).stream()
        .map(line -> line.replaceAll("\\.0000|(?<=\\.\\d)000", ""))
        .toList();
  }
}
