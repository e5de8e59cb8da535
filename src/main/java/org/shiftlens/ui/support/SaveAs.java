package org.shiftlens.ui.support;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.shiftlens.export.Export;
import org.shiftlens.export.Guard;
import org.shiftlens.export.Split;
import org.shiftlens.io.write.NewFolder;
import org.shiftlens.text.Texts;
import org.shiftlens.work.Progress;

/** Asks where an export goes, writes it in the background, and says how that ended. */
public record SaveAs(Services services, Guard guard) {
  private static final Texts TEXTS = Texts.of(SaveAs.class);

  /**
   * Does nothing if the user cancels the dialog. Each file has a worker of its own, so that a
   * second one does not cancel the first.
   *
   * @param name the suggested one, without its extension
   * @param content runs off the JavaFX thread, and may refuse
   * @param done the message for the user, given the file's name
   */
  public <T> void start(
      Export<T> export, String name, Function<Progress, T> content, UnaryOperator<String> done) {

    FilePicker.FileKind kind = new FilePicker.FileKind(export.label(), List.of(export.extension()));
    Path file =
        services
            .files()
            .save(TEXTS.get("export"), name + "." + export.extension(), kind)
            .orElse(null);
    if (file == null) {
      return;
    }
    String fileName = String.valueOf(file.getFileName());
    services.start(
        TEXTS.get("exporting", fileName),
        progress -> {
          export.write(content, file, guard, progress);
          return done.apply(fileName);
        },
        services.messages()::inform);
  }

  /**
   * Asks for a folder, and makes a new one within it that has a file for each part.
   *
   * @param name that of the new folder, which gets a number if it is taken
   */
  public <T> void startEach(
      Export<T> export, String name, Function<Progress, List<Split.Part<T>>> content) {
    services
        .files()
        .folder(TEXTS.get("export.folder", name))
        .ifPresent(
            chosen ->
                services.start(
                    TEXTS.get("exporting", name),
                    progress -> {
                      List<Split.Part<T>> parts = content.apply(progress.part(0, 0.1));
                      Path folder = NewFolder.freeIn(chosen, name);
                      export.writeEach(parts, folder, guard, progress.part(0.1, 1));
                      return TEXTS.get("exported.folder", parts.size(), folder);
                    },
                    services.messages()::inform));
  }
}
