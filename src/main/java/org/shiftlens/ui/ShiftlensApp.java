package org.shiftlens.ui;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.shiftlens.drawing.Theme;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.projects.Preferences;
import org.shiftlens.ui.support.StyleSheets;
import org.shiftlens.work.Failures;

/** Opens the window. */
public final class ShiftlensApp extends Application {
  /** Held, since a logger that nobody holds forgets its level. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  /** Returns when the window is closed. The arguments are a project or tables to open. */
  public static void open(String[] arguments) {
    // JavaFX warns that it runs from the class path, which is how it is meant to run here.
    TOOLKIT_LOG.setLevel(Level.SEVERE);
    WindowLibraries.require();

    try {
      launch(ShiftlensApp.class, arguments);
    } catch (UnsupportedOperationException e) {
      throw new Refusal(Texts.of(ShiftlensApp.class).get("noDisplay"), e);
    }
  }

  @Override
  public void start(Stage stage) {

    Preferences preferences = Preferences.ofUser();
    preferences.choice(LanguageChoice.PREFERENCE, LanguageChoice.SYSTEM).apply();
    StyleSheets.apply(preferences.choice(StyleSheets.THEME_PREFERENCE, Theme.LIGHT));

    MainWindow window =
        new MainWindow(stage, new SystemFilePicker(stage, preferences), preferences);
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) ->
                MainWindow.of(stage)
                    .workspace()
                    .services()
                    .messages()
                    .refuse(Failures.explain(failure)));
    stage.show();
    List<String> given = getParameters().getRaw();
    if (given.isEmpty()) {
      window.rehearse();
    } else {
      open(window, given);
    }
    if (MacFinder.IS_PRESENT) {
      MacFinder.onOpen(files -> MainWindow.of(stage).open(files));
    }
  }

  /** Windows passes a letter that its code page lacks as a question mark. */
  private static void open(MainWindow window, List<String> names) {
    try {
      window.open(names.stream().map(Path::of).toList());
    } catch (InvalidPathException e) {
      window
          .workspace()
          .services()
          .messages()
          .refuse(
              new Refusal(Texts.of(ShiftlensApp.class).get("unspellableName", e.getInput()), e));
    }
  }
}
