package org.shiftlens.ui.timeline;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.Pick;
import org.shiftlens.timeline.layout.Selection;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Swatches;

/**
 * The tooltip. It explains what is under the pointer, or what the keys have selected, and tells a
 * screen reader about each selection.
 */
final class Card extends VBox {
  private static final Texts TEXTS = Texts.of(Card.class);
  private static final double WIDEST = 520;
  private static final double CLEARANCE = 14;

  private final Canvas canvas;
  private final TimelineModel model;
  private final Services services;
  private final PauseTransition resting = new PauseTransition(javafx.util.Duration.millis(250));
  private @Nullable Point2D pointer;
  private @Nullable Explanation shown;
  private boolean followsSelection;

  Card(Canvas canvas, TimelineModel model, Services services) {
    this.canvas = canvas;
    this.model = model;
    this.services = services;
    setId("timeline-card");
    setManaged(false);
    setMouseTransparent(true);
    setVisible(false);
    resting.setOnFinished(event -> refresh());
    canvas.addEventHandler(
        MouseEvent.MOUSE_MOVED, event -> pointAt(new Point2D(event.getX(), event.getY())));
    canvas.addEventHandler(MouseEvent.MOUSE_EXITED, event -> pointAt(null));
    canvas.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> pointAt(null));
    canvas.addEventFilter(
        MouseEvent.MOUSE_PRESSED, event -> pointer = new Point2D(event.getX(), event.getY()));
    canvas.addEventFilter(KeyEvent.KEY_PRESSED, event -> pointer = null);
    canvas
        .focusedProperty()
        .addListener((property, old, focused) -> pointAt(focused ? pointer : null));
    model.frameProperty().addListener((property, old, frame) -> frameChanged(old, frame));
  }

  private void pointAt(@Nullable Point2D point) {
    pointer = point;
    followsSelection = false;
    if (isVisible()) {
      refresh();
    } else {
      resting.playFromStart();
    }
  }

  private void frameChanged(@Nullable Frame old, @Nullable Frame frame) {
    Pick pick = pickOf(frame);
    boolean picked = !Objects.equals(pick, pickOf(old));
    if (picked) {
      followsSelection = pointer == null;
      setVisible(isVisible() && !followsSelection);
      canvas.setAccessibleText(
          frame == null || pick == null
              ? TEXTS.get("plot")
              : new Explainer(frame, services).of(pick).spoken());
    }
    if (old == null
        || frame == null
        || !old.scale().equals(frame.scale())
        || old.scroll() != frame.scroll()
        || old.order() != frame.order()) {
      followsSelection &= picked || !isVisible();
      setVisible(false);
    }
    if (isVisible()) {
      refresh();
    } else {
      resting.playFromStart();
    }
  }

  private static @Nullable Pick pickOf(@Nullable Frame frame) {
    Selection selection = frame == null ? null : frame.selection();
    return selection == null ? null : selection.pick();
  }

  private void refresh() {
    Frame frame = model.frame().orElse(null);
    Pick pick = pickOf(frame);
    Point2D point = pointer;
    setVisible(false);
    if (frame != null && point != null) {
      new Explainer(frame, services)
          .at(point.getX(), point.getY())
          .ifPresent(found -> show(found, point.getX(), point.getY()));
    } else if (frame != null && pick != null && followsSelection && frame.showsSelection()) {
      int place = frame.order().placeOf(pick.spot().lane());
      show(
          new Explainer(frame, services).of(pick),
          frame.x(pick.spot().from()),
          frame.topOf(place) + CLEARANCE);
    }
  }

  /** Stands below or above a point of the canvas, or else beside it, and inside the view. */
  private void show(Explanation explanation, double x, double y) {
    if (!explanation.equals(shown)) {
      shown = explanation;
      fill(explanation);
    }
    setVisible(true);
    applyCss();
    Bounds room = getParent().getLayoutBounds();
    double width = Math.ceil(Math.min(Math.min(WIDEST, room.getWidth()), prefWidth(-1)));
    double height = Math.ceil(prefHeight(width));
    Point2D at = getParent().sceneToLocal(canvas.localToScene(x, y));
    double top = at.getY() + CLEARANCE;
    if (top + height > room.getHeight()) {
      top = at.getY() - CLEARANCE - height;
    }
    double left = at.getX() + CLEARANCE;
    if (left + width > room.getWidth()) {
      left = top < 0 ? at.getX() - CLEARANCE - width : room.getWidth() - width;
    }
    resizeRelocate(Math.rint(Math.max(0, left)), Math.rint(Math.max(0, top)), width, height);
  }

  private void fill(Explanation explanation) {
    Label title = Controls.paragraph(explanation.title(), "title");
    Shade shade = explanation.shade();
    title.setGraphic(shade == null ? null : Swatches.of(shade, services.theme()));
    getChildren().setAll(title);
    explanation.lines().forEach(line -> getChildren().add(Controls.paragraph(line)));
    // Both tracks may show the same row.
    Set<String> told = new HashSet<>();
    for (Explanation.Source source : explanation.sources()) {
      getChildren().add(Controls.paragraph(source.heading(), "source"));
      if (!source.cells().isEmpty() && told.add(source.cells())) {
        getChildren().add(Controls.label(source.cells(), "cells"));
      }
    }
  }
}
