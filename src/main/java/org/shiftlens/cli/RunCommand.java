package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.export.Guard;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code run} command. */
@Command(name = "run")
final class RunCommand extends AnalysisCommand {
  @Mixin private PaperOptions paper = new PaperOptions();

  @Parameters(paramLabel = "PROJECT", descriptionKey = "project")
  private Path projectFile = Path.of("");

  @Option(names = "--analysis", paramLabel = "NAME")
  private @Nullable String analysis;

  @Option(names = "--input", paramLabel = "FILE", descriptionKey = "run.input")
  private List<Path> input = new ArrayList<>();

  @Option(names = "--list", paramLabel = "NAME", descriptionKey = "run.list")
  private @Nullable String list;

  private Project saved = Project.empty();
  private final List<String> remarks = new ArrayList<>();

  /** The source that {@code --input} stands in for is still the saved project's. */
  @Override
  Guard guard(Project project) {
    return new Guard(List.of(project, saved), Optional.of(projectFile));
  }

  @Override
  protected Project project() {
    saved = ProjectFile.open(projectFile);
    Project project = saved;
    if (analysis != null) {
      project = project.withActive(Converters.constant(AnalysisKind.class, "--analysis", analysis));
    }
    if (list != null) {
      if (project.active() != AnalysisKind.ATTENDANCE) {
        throw new Refusal(
            Texts.of(RunCommand.class).get("needs", "--list", "--analysis attendance"));
      }
      project =
          project.withAttendance(
              project.attendance().withList(Converters.constant(ListBy.class, "--list", list)));
    }
    if (input.isEmpty()) {
      return project;
    }
    Slot first = project.analysis().slots().get(0);
    return project.withFiles(first, input);
  }

  /** This month's file may lack a column that the project names and can do without. */
  @Override
  Project fit(Project project, Slot slot, Inputs inputs, boolean guess) {
    Table table = inputs.get(slot);
    Project released = Mapping.release(project, slot, table);
    List<ColumnRef> lost = new ArrayList<>(Automatic.namedIn(project.withClosed(List.of())));
    Automatic.namedIn(released.withClosed(List.of())).forEach(lost::remove);
    lost.removeIf(column -> column.indexIn(table) >= 0);
    if (!lost.isEmpty()) {
      remarks.add(
          Texts.of(RunCommand.class)
              .get("columnLost", table.origins().source().describe(), Understanding.quote(lost)));
    }
    return guess ? Mapping.adapt(released, slot, inputs) : released;
  }

  @Override
  List<String> remarks() {
    return remarks;
  }

  @Override
  protected Optional<PaperOptions> paper() {
    return Optional.of(paper);
  }
}
