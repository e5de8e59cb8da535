package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

  @Override
  protected Project project() {
    Project project = ProjectFile.open(projectFile);
    if (analysis != null) {
      project = project.withActive(Converters.constant(AnalysisKind.class, "--analysis", analysis));
    }
    if (input.isEmpty()) {
      return project;
    }
    Slot first = project.analysis().slots().get(0);
    Source saved = project.sources().get(first);
    return project.withSource(
        first, new Source.OnDisk(input, saved == null ? ImportChoices.AUTOMATIC : saved.choices()));
  }
}
