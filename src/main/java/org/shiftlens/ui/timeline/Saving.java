package org.shiftlens.ui.timeline;

import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.shiftlens.drawing.Drawing;
import org.shiftlens.drawing.Theme;
import org.shiftlens.export.Export;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneOrder;
import org.shiftlens.timeline.paint.Printout;
import org.shiftlens.ui.support.SaveAs;
import org.shiftlens.ui.support.Services;

/** Saves what the timeline shows as a picture or for printing, in the background. */
record Saving(TimelineModel model, Services services) {
  private static final Texts TEXTS = Texts.of(Saving.class);

  void save(Export<Drawing> export, SaveAs saveAs, Supplier<IntPredicate> lanes) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || !model.isReady() || frame.order().size() == 0) {
      services.messages().inform(TEXTS.get("save.nothing"));
      return;
    }
    String search = model.search.get().strip();
    Theme theme = services.theme().get();
    saveAs.start(
        export,
        TEXTS.get("save.name", frame.days().first().toString()),
        progress -> {
          Frame chosen = only(lanes.get(), frame).withCoverageCounted(progress);
          Printout printout = new Printout(chosen, search, services::hours);
          return export == Export.PNG ? printout.picture(theme) : printout.pages();
        },
        file -> TEXTS.get("save.done", file));
  }

  private static Frame only(IntPredicate lanes, Frame frame) {
    LaneOrder order = frame.order().only(lanes, frame.chart());
    if (order.size() == 0) {
      throw new Refusal(TEXTS.get("save.nothing"));
    }
    int scroll = order.size() == frame.order().size() ? frame.scroll() : 0;
    return new Frame(frame.chart(), order, frame.scale(), scroll, frame.lanesHeight(), null, null);
  }
}
