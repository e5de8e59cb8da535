package org.shiftlens.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shiftlens.cli.Arguments.Given;
import org.shiftlens.guess.ScheduleCompletion;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;

/** A command whose options are an analysis's tables and settings. */
public abstract class SettingsCommand extends AnalysisCommand {
  private final Supplier<SettingOptions> make;
  private @Nullable SettingOptions options;

  private final Given<Path> saveAs = arguments.option("--save", "FILE.shiftlens", Path.class);

  /** Takes the tables without which the command is refused at once. */
  protected SettingsCommand(AnalysisKind kind, Slot... required) {
    // Loading the declarations takes as long as the parser and the words, so they share the cores.
    CompletableFuture<List<Declared>> settings =
        CompletableFuture.supplyAsync(
            () -> Project.empty().withActive(kind).analysis().settings(),
            work -> new Thread(work).start());
    this.make =
        () -> {
          Phrase.prepare();
          return new SettingOptions(kind, settings.join(), Set.of(required), arguments);
        };
  }

  protected final SettingOptions options() {
    return Objects.requireNonNull(options);
  }

  @Override
  protected Project project() {
    return options().project(project -> project);
  }

  @Override
  final void declareLast() {
    options = make.get();
  }

  @Override
  protected @Nullable String optionOf(Setting setting) {
    return setting instanceof Slot slot
        ? SettingOptions.optionOf(slot)
        : setting instanceof Declared declared ? declared.option() : null;
  }

  @Override
  final void refuseIdle(Project project, Inputs inputs) {
    options()
        .refuseIdle(
            () -> project.withSchedule(ScheduleCompletion.of(project.schedule(), inputs)), inputs);
  }

  /** An existing project may hold corrections and closed months, so none is replaced. */
  @Override
  final void keep(Project project) {
    Path projectFile = saveAs.find();
    if (projectFile != null) {
      if (!ProjectFile.isProject(projectFile)
          || Files.exists(projectFile, LinkOption.NOFOLLOW_LINKS)) {
        throw new Refusal(Texts.of(SettingsCommand.class).get("badSave"));
      }
      ProjectFile.save(project, projectFile);
    }
  }
}
