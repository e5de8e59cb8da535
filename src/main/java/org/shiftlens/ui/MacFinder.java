package org.shiftlens.ui;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.List;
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

  /** The toolkit repeats the event that started the program to a handler that is set later. */
  static void onOpen(Consumer<List<Path>> opener) {
    Application toolkit = Application.GetApplication();
    Application.EventHandler usual = toolkit.getEventHandler();
    toolkit.setEventHandler(
        new Application.EventHandler() {
          @Override
          public void handleOpenFilesAction(Application app, long time, String[] names) {
            // A start from a shell may send the name of the main class.
            List<Path> files = Stream.of(names).map(Path::of).filter(Path::isAbsolute).toList();
            if (!files.isEmpty()) {
              Platform.runLater(() -> opener.accept(files));
            }
          }

          @Override
          public void handleQuitAction(Application app, long time) {
            usual.handleQuitAction(app, time);
          }
        });
  }
}
