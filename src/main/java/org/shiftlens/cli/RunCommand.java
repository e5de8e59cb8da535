package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.export.Guard;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Mapping;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.settings.Understanding;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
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
    if (input.isEmpty()) {
      return project;
    }
    Slot first = project.analysis().slots().get(0);
    Source own = project.sources().get(first);
    return project.withSource(
        first,
        new Source.OnDisk(
            input, own == null ? ImportChoices.AUTOMATIC : own.choices().forOtherContent()));
  }

  /** This month's file may lack a column that the project names and can do without. */
  @Override
  Project fit(Project project, Slot slot, Inputs inputs, boolean guess) {
    Table table = inputs.get(slot);
    Project released = Mapping.release(project, slot, table);
    List<ColumnRef> lost = new ArrayList<>(Automatic.namedIn(project));
    Automatic.namedIn(released).forEach(lost::remove);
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
