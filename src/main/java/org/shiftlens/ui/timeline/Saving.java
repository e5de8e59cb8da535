package org.shiftlens.ui.timeline;

import java.nio.file.Path;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.SaveAs;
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
    String search = model.search.get().strip();
    new SaveAs(services, TEXTS.get("save"), TEXTS.get("save." + extension + "Kind"), extension)
        .start(
            TEXTS.get("save.name", frame.days().first().toString()),
            file -> TEXTS.get("task.save"),
            (file, progress) -> {
              Frame counted = frame.withCoverageCounted(progress.part(0, 0.1));
              writing.write(
                  new Printout(counted, search, services::hours), file, progress.part(0.1, 1));
              return TEXTS.get("save.done", file.getFileName());
            });
  }
}
