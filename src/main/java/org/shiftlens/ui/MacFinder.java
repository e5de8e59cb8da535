package org.shiftlens.ui;

import com.sun.glass.ui.Application;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;

/**
 * macOS passes a double-clicked file as an event, not as an argument. JavaFX has no public way to
 * hear it.
 */
final class MacFinder {
  static final boolean IS_PRESENT = System.getProperty("os.name").startsWith("Mac");

  private MacFinder() {}

  /**
   * Never throws: with a JavaFX whose insides differ, the window goes without such files. The
   * toolkit repeats the event that started the program to a handler that is set later.
   */
  static void onOpen(Consumer<List<Path>> opener) {
    try {
      Handler.install(opener);
    } catch (RuntimeException | LinkageError otherToolkit) {
      // The File menu still opens projects.
    }
  }

  /**
   * Takes the place of the toolkit's own handler, which hears only of quitting and of Windows's
   * themes. It is a class apart, so that a failure to load it can be caught.
   */
  private static final class Handler extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final Consumer<List<Path>> opener;

    private Handler(Application.EventHandler usual, Consumer<List<Path>> opener) {
      this.usual = usual;
      this.opener = opener;
    }

    static void install(Consumer<List<Path>> opener) {
      Application toolkit = Application.GetApplication();
      toolkit.setEventHandler(
          new Handler(Objects.requireNonNull(toolkit.getEventHandler()), opener));
    }

    /** Native code calls this, so nothing may be thrown. */
    @Override
    public void handleOpenFilesAction(Application app, long time, String[] names) {
      // A start from a shell may send the name of the main class.
      List<Path> files = Stream.of(names).flatMap(Handler::path).filter(Path::isAbsolute).toList();
      if (!files.isEmpty()) {
        Platform.runLater(() -> opener.accept(files));
      }
    }

    @Override
    public void handleQuitAction(Application app, long time) {
      usual.handleQuitAction(app, time);
    }

    private static Stream<Path> path(String name) {
      try {
        return Stream.of(Path.of(name));
      } catch (InvalidPathException e) {
        return Stream.empty();
      }
    }
  }
}
