package org.shiftlens.ui.timeline;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.TimelineLink.Spot;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.Pick;
import org.shiftlens.timeline.layout.Selection;
import org.shiftlens.ui.support.Messages;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Tasks;

/** Links the timeline's selection with the rows of the result, both ways, in the background. */
final class Selector {
  private static final Texts TEXTS = Texts.of(Selector.class);

  private final TimelineModel model;
  private final Messages messages;
  private final Tasks.Worker linking;
  private IntConsumer onRowChosen = row -> {};

  Selector(TimelineModel model, Services services) {
    this.model = model;
    messages = services.messages();
    linking = services.tasks().newWorker();
  }

  /** The handler gets -1 for a bar or gap that the result has no row for. */
  void setOnRowChosen(IntConsumer handler) {
    onRowChosen = handler;
  }

  /** Selects a row of the result without calling back; -1 clears. */
  void showRow(int row) {
    model.onceReady(
        frame -> {
          Selection selection = frame.selection();
          if (row < 0) {
            clear();
          } else if (selection != null && selection.row() == row) {
            // The grid echoes what was chosen here, which must not move the view.
            linking.cancel();
          } else {
            link(
                () -> Selection.ofRow(frame.chart(), row),
                found -> {
                  model.select(found.orElse(null));
                  found.ifPresent(linked -> model.bringIntoView(linked.spot()));
                });
          }
        });
  }

  void reveal(Spot spot) {
    model.onceReady(
        frame -> {
          if (spot.lane() >= 0 && spot.lane() < frame.chart().lanes().size()) {
            linking.cancel();
            model.navigation.showDaysOf(spot.from(), spot.to());
            model.select(new Selection(spot, null, -1, Map.of()));
            model.bringIntoView(spot);
          }
        });
  }

  /** Selects at once, and calls back when the row of the result has been found. */
  void choose(Pick pick) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || !model.isReady()) {
      return;
    }
    model.select(Selection.unlinked(pick));
    link(
        () -> Selection.ofPick(frame.chart(), pick),
        linked -> {
          model.select(linked);
          onRowChosen.accept(linked.row());
        });
  }

  void clear() {
    linking.cancel();
    model.select(null);
  }

  private <T> void link(Supplier<T> scan, Consumer<T> done) {
    linking.start(TEXTS.get("task.link"), progress -> scan.get(), done, messages::refuse);
  }
}
