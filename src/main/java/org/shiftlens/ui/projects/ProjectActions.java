package org.shiftlens.ui.projects;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.ObservableList;
import javafx.scene.control.ButtonBar.ButtonData;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ProjectModel;
import org.shiftlens.ui.workspace.Workspace;

/** New, open, save and close. None of them loses an edit without asking. */
public final class ProjectActions {
  private static final Texts TEXTS = Texts.of(ProjectActions.class);

  private final Workspace workspace;
  private final ProjectModel model;
  private final Preferences preferences;
  private final Recovery recovery;
  private final Tasks.Worker opener;

  public ProjectActions(Workspace workspace, Preferences preferences) {
    this.workspace = workspace;
    this.model = workspace.project();
    this.preferences = preferences;
    this.recovery =
        new Recovery(preferences.folder().resolve("recovery"), model, workspace.services().tasks());
    this.opener = workspace.services().tasks().newWorker();
    model.setSaver(() -> save(false, () -> {}));
  }

  public ObservableList<Path> recent() {
    return preferences.recentProjects();
  }

  public Recovery recovery() {
    return recovery;
  }

  /** The project's name, as the window's title shows it. */
  public String name() {
    return model.fileProperty().get().map(ProjectActions::nameOf).orElse(TEXTS.get("untitled"));
  }

  public static String nameOf(Path file) {
    return String.valueOf(file.getFileName())
        .replaceFirst("(?i)\\." + ProjectFile.EXTENSION + "$", "");
  }

  public void startNew(Runnable then) {
    afterSaving(
        () -> {
          model.open(ProjectModel.newProject(), null);
          then.run();
        });
  }

  public void choose() {
    workspace.services().files().open(TEXTS.get("open"), kind(), false).forEach(this::open);
  }

  public void open(Path file) {
    load(
        () -> ProjectFile.open(file),
        project -> {
          model.open(project, file);
          remember(file);
        });
  }

  /** A sample has no file of its own, so saving it asks where. */
  public void open(Sample sample) {
    load(
        () -> sample.unpackInto(preferences.folder().resolve("samples")),
        project -> model.open(project, null));
  }

  public void recover(Recovery.Draft draft) {
    load(
        () -> Recovery.read(draft),
        edits -> {
          model.recover(edits.unsaved(), edits.saved(), draft.origin().orElse(null));
          recovery.discard(draft);
        });
  }

  public void save() {
    save(false, () -> {});
  }

  public void saveAs() {
    save(true, () -> {});
  }

  /** Runs the action once there is nothing to lose: saved, or given up by the user. */
  public void afterSaving(Runnable action) {
    if (!model.changedProperty().get()) {
      action.run();
      return;
    }
    Prompt prompt = new Prompt(TEXTS.get("unsaved"), TEXTS.get("unsaved.text", name()));
    prompt.offer(TEXTS.get("unsaved.discard"), ButtonData.LEFT, action);
    prompt.ask(TEXTS.get("unsaved.save"), () -> save(false, action));
  }

  /** Reads first, so that a project that cannot be opened never costs the one that is open. */
  private <T> void load(Supplier<T> read, Consumer<T> show) {
    opener.start(
        TEXTS.get("opening"),
        progress -> read.get(),
        project ->
            afterSaving(
                () -> {
                  workspace.tables().forgetAll();
                  show.accept(project);
                  workspace.tables().follow();
                }),
        workspace.services().messages()::refuse);
  }

  private void save(boolean askWhere, Runnable then) {
    Optional<Path> known = askWhere ? Optional.empty() : model.fileProperty().get();
    Path file =
        known
            .or(
                () ->
                    workspace
                        .services()
                        .files()
                        .save(TEXTS.get("save"), name() + "." + ProjectFile.EXTENSION, kind()))
            .orElse(null);
    if (file == null) {
      return;
    }
    new ProjectSaver(model, workspace.services())
        .save(
            file,
            () -> {
              remember(file);
              then.run();
            },
            () -> save(true, then));
  }

  private void remember(Path file) {
    preferences.addRecent(file);
    preferences.save();
  }

  private static FilePicker.FileKind kind() {
    return new FilePicker.FileKind(TEXTS.get("projectFiles"), List.of(ProjectFile.EXTENSION));
  }
}
