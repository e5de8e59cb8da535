package org.shiftlens.ui.support;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.shiftlens.work.Progress;

/**
 * Asks where a file goes, writes it in the background, and says how that ended.
 *
 * @param title that of the file dialog
 * @param kind the name of the kind of file
 * @param extension without its dot
 */
public record SaveAs(Services services, String title, String kind, String extension) {
  /** Runs off the JavaFX thread, and may refuse. */
  public interface Writing {
    /** Writes the file, and gives the message for the user. */
    String write(Path file, Progress progress);
  }

  /**
   * Does nothing if the user cancels the dialog.
   *
   * @param name the suggested one, without its extension
   * @param status what the status line says while the file is written
   */
  public void start(String name, Function<Path, String> status, Writing writing) {
    services
        .files()
        .save(title, name + "." + extension, new FilePicker.FileKind(kind, List.of(extension)))
        .ifPresent(file -> write(file, status.apply(file), writing));
  }

  /** Each file has a worker of its own, so that a second one does not cancel the first. */
  private void write(Path file, String status, Writing writing) {
    Messages messages = services.messages();
    services
        .tasks()
        .newWorker()
        .start(
            status, progress -> writing.write(file, progress), messages::inform, messages::refuse);
  }
}
