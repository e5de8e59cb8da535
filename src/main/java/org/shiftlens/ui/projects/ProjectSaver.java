package org.shiftlens.ui.projects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.ButtonBar.ButtonData;
import org.shiftlens.export.Guard;
import org.shiftlens.project.Merge;
import org.shiftlens.project.Project;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.workspace.ProjectModel;

/** Writes the open project to a file, and never over what another window has saved there. */
record ProjectSaver(ProjectModel model, Services services) {
  private static final Texts TEXTS = Texts.of(ProjectSaver.class);

  /** What the file holds instead of what this window last saw there. */
  private record Overtaken(Project theirs, Merge merge) {}

  /**
   * Asks first if somebody else has changed the project's file.
   *
   * @param done runs once the file is written
   * @param elsewhere runs if the user would rather save under another name
   */
  void save(Path file, Runnable done, Runnable elsewhere) {
    Project ours = model.get();
    Project base = model.saved();
    Optional<Path> own = model.fileProperty().get();
    Runnable markSaved = model.beginSaving(file);
    services.start(
        TEXTS.get("saving"),
        progress -> {
          new Guard(List.of(ours, base), Optional.empty()).check(file);
          Optional<Overtaken> overtaken =
              own.filter(known -> Guard.isSame(known, file))
                  .flatMap(ProjectSaver::read)
                  .filter(theirs -> !Merge.areAlike(theirs, base) && !Merge.areAlike(theirs, ours))
                  .map(theirs -> new Overtaken(theirs, Merge.of(base, ours, theirs)));
          if (overtaken.isEmpty()) {
            ProjectFile.save(ours, file);
          }
          return overtaken;
        },
        overtaken -> {
          if (overtaken.isEmpty()) {
            markSaved.run();
            done.run();
            return;
          }
          ask(
              file,
              ours,
              overtaken.get().merge(),
              () -> combine(file, own, ours, overtaken.get(), done, elsewhere),
              elsewhere);
        });
  }

  private static Optional<Project> read(Path file) {
    try {
      return Files.exists(file) ? Optional.of(ProjectFile.open(file)) : Optional.empty();
    } catch (Refusal unreadable) {
      throw new Refusal(TEXTS.get("overtaken.unreadable", unreadable.getMessage()), unreadable);
    }
  }

  private static void ask(
      Path file, Project ours, Merge merge, Runnable combine, Runnable elsewhere) {
    String text =
        TEXTS.get("overtaken.text", ProjectActions.nameOf(file), merge.added(), merge.removed())
            + closedMonths(ours, merge.project());
    String clash = merge.clashes() ? "\n\n" + TEXTS.get("overtaken.clash") : "";
    Prompt prompt = new Prompt(TEXTS.get("overtaken"), text + clash);
    prompt.offer(TEXTS.get("overtaken.saveAs"), ButtonData.OTHER, elsewhere);
    prompt.ask(TEXTS.get("overtaken.combine"), combine);
  }

  private static String closedMonths(Project ours, Project merged) {
    return merged.accounts().closed().equals(ours.accounts().closed())
        ? ""
        : " "
            + merged
                .accounts()
                .firstOpen()
                .map(open -> TEXTS.get("overtaken.closed", DisplayText.month(open.minusMonths(1))))
                .orElse(TEXTS.get("overtaken.reopened"));
  }

  /** Saving looks at the file again, which may have changed once more while the user thought. */
  private void combine(
      Path file,
      Optional<Path> own,
      Project ours,
      Overtaken overtaken,
      Runnable done,
      Runnable elsewhere) {
    services.start(
        TEXTS.get("saving"),
        progress ->
            overtaken.merge().clashes()
                ? Optional.of(keepBeside(file, overtaken.theirs()))
                : Optional.<Path>empty(),
        copy -> {
          copy.ifPresent(
              kept -> services.messages().inform(TEXTS.get("overtaken.kept", kept.getFileName())));
          if (!model.fileProperty().get().equals(own)) {
            // Another project was opened meanwhile, and must not go into this file.
            return;
          }
          if (model.get().equals(ours)) {
            model.takeIn(overtaken.theirs(), overtaken.merge().project());
          }
          save(file, done, elsewhere);
        });
  }

  private static Path keepBeside(Path file, Project theirs) {
    Path copy =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> TEXTS.get("overtaken.copy", ProjectActions.nameOf(file), number))
            .map(name -> file.resolveSibling(name + "." + ProjectFile.EXTENSION))
            .filter(free -> !Files.exists(free, LinkOption.NOFOLLOW_LINKS))
            .findFirst()
            .orElseThrow();
    try {
      // The copy is there for the permissions, which saving keeps.
      Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
    } catch (IOException e) {
      throw new Refusal(TEXTS.get("overtaken.noCopy", copy), e);
    }
    ProjectFile.save(theirs, copy);
    return copy;
  }
}
