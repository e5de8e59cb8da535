package org.shiftlens.ui.timeline;

import java.nio.file.Path;
import java.util.List;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.FilePicker;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Theme;
import org.shiftlens.work.Progress;

/** Saves what the timeline shows as a picture or for printing, in the background. */
final class Saving {
  private static final Texts TEXTS = Texts.of(Saving.class);

  private final TimelineModel model;
  private final Services services;

  private interface Writing {
    void write(Printout printout, Path file, Progress progress);
  }

  Saving(TimelineModel model, Services services) {
    this.model = model;
    this.services = services;
  }

  void png() {
    Theme theme = services.theme().get();
    save("png", (printout, file, progress) -> printout.writePng(file, theme, progress));
  }

  void pdf() {
    save("pdf", Printout::writePdf);
  }

  private void save(String extension, Writing writing) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || frame.order().size() == 0) {
      services.messages().inform(TEXTS.get("save.nothing"));
      return;
    }
    Printout printout = new Printout(frame, model.search.get().strip(), services::hours);
    services
        .files()
        .save(
            TEXTS.get("save"),
            TEXTS.get("save.name", frame.days().first().toString()) + "." + extension,
            new FilePicker.FileKind(TEXTS.get("save." + extension + "Kind"), List.of(extension)))
        .ifPresent(
            file ->
                // A worker of its own, so that a second file does not cancel the first.
                services
                    .tasks()
                    .newWorker()
                    .start(
                        TEXTS.get("task.save"),
                        progress -> {
                          writing.write(printout, file, progress);
                          return file.getFileName().toString();
                        },
                        name -> services.messages().inform(TEXTS.get("save.done", name)),
                        services.messages()::refuse));
  }
}
