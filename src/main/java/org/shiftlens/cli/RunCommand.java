package org.shiftlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.shiftlens.attendance.settings.ListBy;
import org.shiftlens.cli.Arguments.Given;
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
import picocli.CommandLine.Model.OptionSpec;

/** The {@code run} command. */
final class RunCommand extends AnalysisCommand {
  private final PaperOptions paper = new PaperOptions(arguments);

  private final Given<Path> projectFile =
      arguments.parameter("PROJECT", Path.class, true, "project");
  private final Given<String> givenAnalysis = arguments.option("--analysis", "NAME", String.class);
  private final Given<List<Path>> input =
      arguments.repeated(
          OptionSpec.builder("--input").paramLabel("FILE").descriptionKey("run.input"), Path.class);
  private final Given<String> givenList = arguments.option("--list", "NAME", String.class);

  private Project saved = Project.empty();
  private final List<String> remarks = new ArrayList<>();

  /** The source that {@code --input} stands in for is still the saved project's. */
  @Override
  Guard guard(Project project) {
    return new Guard(List.of(project, saved), Optional.of(projectFile.get()));
  }

  @Override
  protected Project project() {
    saved = ProjectFile.open(projectFile.get());
    Project project = saved;
    String analysis = givenAnalysis.find();
    String list = givenList.find();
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
    if (input.get().isEmpty()) {
      return project;
    }
    Slot first = project.analysis().slots().get(0);
    return project.withFiles(first, input.get());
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
