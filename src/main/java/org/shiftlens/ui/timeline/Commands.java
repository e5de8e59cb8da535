package org.shiftlens.ui.timeline;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.BiFunction;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateRange;
import org.shiftlens.time.Zone;
import org.shiftlens.timeline.TimelineLink.Spot;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.Pick;
import org.shiftlens.timeline.layout.Selection;
import org.shiftlens.timeline.layout.Steps;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.timeline.layout.Zoom;
import org.shiftlens.ui.support.Messages;

/** What the toolbar, the menus and the keys ask for, worked out from the view and its selection. */
record Commands(TimelineModel model, Messages messages) {
  private static final Texts TEXTS = Texts.of(Commands.class);
  private static final double ZOOM_STEP = 1.6;

  /** Zooms around the selection if it is in view, else around the middle. */
  void zoom(boolean in) {
    TimeScale scale = model.navigation.target();
    long anchor =
        selectedInView().map(spot -> spot.from() / 2 + spot.to() / 2).orElse(scale.middle());
    model.navigation.zoom(in ? ZOOM_STEP : 1 / ZOOM_STEP, scale.pixel(anchor));
  }

  void show(Zoom zoom) {
    focusDay().ifPresent(day -> model.navigation.show(zoom, day));
  }

  /** The day of the selection if it is in view, else the first day of the period in view. */
  Optional<LocalDate> focusDay() {
    return model
        .frame()
        .map(
            frame -> {
              Zone zone = frame.chart().zone();
              DateRange days = model.navigation.target().days(zone);
              int selected =
                  selectedInView()
                      .map(spot -> zone.dayOf(spot.from()))
                      .orElse(frame.chart().timeline().days().firstDay());
              return selected > days.firstDay() && selected <= days.lastDay()
                  ? LocalDate.ofEpochDay(selected)
                  : days.first();
            });
  }

  /** Goes on from the selection if it is in view, else from the edge of the view. */
  void gap(boolean forward) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || frame.chart().gapShade() == null) {
      return;
    }
    TimeScale scale = model.navigation.target();
    Steps steps = new Steps(frame.chart(), frame.order());
    selectedInView()
        .map(spot -> steps.gap(spot.from(), spot.lane(), forward))
        .orElseGet(() -> steps.gap(forward ? scale.from() : scale.to(), -1, forward))
        .ifPresentOrElse(
            this::goTo,
            () -> messages.inform(TEXTS.get(forward ? "gap.noLater" : "gap.noEarlier")));
  }

  /** Moves the selection from bar to bar; without one, selects the first bar in view. */
  void step(BiFunction<Steps, Pick, Optional<Pick>> move) {
    Frame frame = model.frame().orElse(null);
    if (frame == null) {
      return;
    }
    Steps steps = new Steps(frame.chart(), frame.order());
    Selection selection = frame.selection();
    (selection == null || frame.order().placeOf(selection.spot().lane()) < 0
            ? steps.first(frame.firstPlace(), frame.scale().from())
            : move.apply(steps, selection.origin()))
        .ifPresent(this::goTo);
  }

  private void goTo(Pick pick) {
    model.selector.choose(pick);
    model.bringIntoView(pick.spot());
  }

  private Optional<Spot> selectedInView() {
    return model
        .frame()
        .map(Frame::selection)
        .map(Selection::spot)
        .filter(spot -> model.navigation.target().shows(spot.from(), spot.to()));
  }
}
