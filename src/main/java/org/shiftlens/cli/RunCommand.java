package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shiftlens.export.Guard;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code run} command. */
@Command(name = "run")
final class RunCommand extends AnalysisCommand {
  @Parameters(paramLabel = "PROJECT", descriptionKey = "project")
  private Path projectFile = Path.of("");

  @Option(names = "--analysis", paramLabel = "NAME")
  private @Nullable String analysis;

  @Option(names = "--input", paramLabel = "FILE", descriptionKey = "run.input")
  private List<Path> input = new ArrayList<>();

  private Project saved = Project.empty();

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
        first, new Source.OnDisk(input, own == null ? ImportChoices.AUTOMATIC : own.choices()));
  }
}
