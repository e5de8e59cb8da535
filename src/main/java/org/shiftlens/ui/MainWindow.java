package org.shiftlens.ui;

import java.nio.file.Path;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.export.Tabular;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.project.ProjectFile;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.projects.Preferences;
import org.shiftlens.ui.projects.ProjectActions;
import org.shiftlens.ui.results.ResultArea;
import org.shiftlens.ui.sources.FileDrops;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ProjectModel;
import org.shiftlens.ui.workspace.Workspace;

/**
 * Puts the window together: the welcome view until there is something to work on, then the
 * workbench.
 */
public final class MainWindow {
  private static final Texts TEXTS = Texts.of(MainWindow.class);

  private static final String DECIMAL_HOURS = "decimalHours";

  private final Stage stage;
  private final Preferences preferences;
  private final Workspace workspace;
  private final ProjectActions projects;
  private final BorderPane frame = new BorderPane();
  private final ReadOnlyBooleanWrapper working = new ReadOnlyBooleanWrapper();
  private final Node welcome;
  private final Rehearsal rehearsal;
  private final javafx.animation.Timeline fileWatch;

  /** Made when first needed, so that the window opens sooner. */
  private @Nullable Workbench workbench;

  public MainWindow(Stage stage, FilePicker files, Preferences preferences) {
    this.stage = stage;
    this.preferences = preferences;
    Toasts toasts = new Toasts();
    Services services =
        new Services(
            Tasks.inBackground(),
            files,
            toasts,
            new SimpleObjectProperty<>(
                preferences.choice(StyleSheets.THEME_PREFERENCE, Theme.LIGHT)),
            new SimpleBooleanProperty(preferences.flag(DECIMAL_HOURS)));
    services.theme().addListener((property, old, theme) -> StyleSheets.apply(theme));
    StyleSheets.apply(services.theme().get());
    rehearsal = new Rehearsal(services);
    workspace = Workspace.of(services);
    projects = new ProjectActions(workspace, preferences);
    welcome = new WelcomeView(workspace, projects, this::show);
    fileWatch =
        new javafx.animation.Timeline(
            new KeyFrame(
                javafx.util.Duration.seconds(2), event -> workspace.tables().checkFiles()));
    fileWatch.setCycleCount(Animation.INDEFINITE);

    frame.setTop(new HeaderBar(this, new MainMenu(this, projects)));
    frame.setCenter(welcome);
    frame.setBottom(new StatusLine(workspace));
    StackPane root = new StackPane(frame, toasts);
    root.setId("main");
    FileDrops.accept(root, this::open);
    Scene earlier = stage.getScene();
    Scene scene =
        earlier == null
            ? new Scene(root)
            : new Scene(root, earlier.getWidth(), earlier.getHeight());
    scene.getStylesheets().add(StyleSheets.of(MainWindow.class, "shiftlens.css"));
    stage.setScene(scene);
    stage.setUserData(this);
    stage.getIcons().setAll(AppIcons.ALL);
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          quit();
        });
    stage.setOnHidden(event -> fileWatch.stop());
    if (earlier == null) {
      WindowPlace.restore(stage, preferences);
    }

    Changes.on(
        this::followProject,
        workspace.project().changedProperty(),
        workspace.project().fileProperty());
    working.addListener((property, old, now) -> workspace.focus().setWelcoming(!now));
    workspace.tables().observe(this::followProject);
  }

  /** The window that a stage shows now; a change of language makes a new one. */
  static MainWindow of(Stage stage) {
    return (MainWindow) stage.getUserData();
  }

  public Workspace workspace() {
    return workspace;
  }

  /** Uses the time until a first project is opened, so that it will show without a pause. */
  public void rehearse() {
    rehearsal.start(stage.getScene().getStylesheets());
  }

  /** Opens a project, or tables, as if they had been dropped on the window. */
  public void open(List<Path> files) {
    files.stream()
        .filter(ProjectFile::isProject)
        .findFirst()
        .ifPresentOrElse(projects::open, () -> new SourceActions(workspace).open(files));
  }

  /** False while the welcome view shows. */
  ReadOnlyBooleanProperty workingProperty() {
    return working.getReadOnlyProperty();
  }

  ResultArea results() {
    return workbench().results();
  }

  void show(AnalysisKind kind) {
    workspace.project().activate(kind);
    startWorking();
  }

  void export(Export<Tabular> export) {
    results().export().start(export);
  }

  void startNew() {
    projects.startNew(
        () -> {
          working.set(false);
          frame.setCenter(welcome);
          followProject();
        });
  }

  void quit() {
    projects.afterSaving(
        () -> {
          WindowPlace.remember(stage, preferences);
          retire();
          projects.recovery().close();
          stage.close();
        });
  }

  LanguageChoice language() {
    return preferences.choice(LanguageChoice.PREFERENCE, LanguageChoice.SYSTEM);
  }

  /** Builds the window anew, with the project as it stands, saved or not. */
  void switchTo(LanguageChoice language) {
    preferences.set(LanguageChoice.PREFERENCE, language);
    retire();
    language.apply();
    MainWindow next = new MainWindow(stage, workspace.services().files(), preferences);
    next.workspace.project().takeOver(workspace.project());
  }

  private void retire() {
    preferences.set(StyleSheets.THEME_PREFERENCE, workspace.services().theme().get());
    preferences.set(DECIMAL_HOURS, workspace.services().decimalHours().get());
    preferences.save();
    fileWatch.stop();
    workspace.services().tasks().cancelAll();
  }

  private void followProject() {
    ProjectModel model = workspace.project();
    if (!model.get().sources().isEmpty() || model.fileProperty().get().isPresent()) {
      startWorking();
    }
    String mark = model.changedProperty().get() ? "*" : "";
    stage.setTitle(working.get() ? TEXTS.get("title", projects.name() + mark) : "Shiftlens");
  }

  private void startWorking() {
    if (!working.get()) {
      working.set(true);
      rehearsal.giveWayTo(() -> frame.setCenter(working.get() ? workbench() : welcome));
      fileWatch.play();
    }
  }

  private Workbench workbench() {
    if (workbench == null) {
      workbench = new Workbench(workspace);
    }
    return workbench;
  }
}
