package org.shiftlens.ui.timeline;

import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneLayout;
import org.shiftlens.timeline.layout.Zoom;

/** Turns the mouse, the touchpad and the keys into moves and selections. */
final class Gestures {
  private static final double KEY_PAN = 0.125;
  private static final double KEY_SCROLL = LaneLayout.PLAIN_HEIGHT;
  private static final double WHEEL_PIXELS_PER_DOUBLING = 90;

  private final Node plot;
  private final TimelineModel model;
  private final Commands commands;
  private Point2D dragged = Point2D.ZERO;

  private Gestures(Node plot, Commands commands) {
    this.plot = plot;
    this.model = commands.model();
    this.commands = commands;
  }

  static void install(Node plot, Commands commands) {
    Gestures gestures = new Gestures(plot, commands);
    plot.addEventHandler(MouseEvent.MOUSE_PRESSED, gestures::press);
    plot.addEventHandler(MouseEvent.MOUSE_DRAGGED, gestures::drag);
    plot.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> plot.setCursor(null));
    plot.addEventHandler(MouseEvent.MOUSE_CLICKED, gestures::click);
    plot.addEventHandler(ScrollEvent.SCROLL, gestures::wheel);
    plot.addEventHandler(
        ZoomEvent.ZOOM, event -> gestures.zoom(event.getZoomFactor(), event.getX()));
    plot.addEventHandler(KeyEvent.KEY_PRESSED, gestures::key);
    plot.addEventHandler(KeyEvent.KEY_TYPED, gestures::sign);
  }

  private void press(MouseEvent event) {
    plot.requestFocus();
    dragged = new Point2D(event.getX(), event.getY());
  }

  private void drag(MouseEvent event) {
    if (!event.isStillSincePress()) {
      plot.setCursor(Cursor.CLOSED_HAND);
      model.navigation.pan(dragged.getX() - event.getX(), false);
      model.scrollBy(dragged.getY() - event.getY());
      dragged = new Point2D(event.getX(), event.getY());
    }
  }

  private void click(MouseEvent event) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || !event.isStillSincePress() || event.getButton() != MouseButton.PRIMARY) {
      return;
    }
    boolean onAxis = event.getY() < Frame.AXIS;
    if (event.getX() >= Frame.LABELS && event.getClickCount() == (onAxis ? 1 : 2)) {
      long instant = frame.scale().instantAt(event.getX() - Frame.LABELS);
      model.navigation.showDaysOf(instant, instant);
    } else if (!onAxis) {
      frame
          .pickAt(event.getX(), event.getY())
          .ifPresentOrElse(model.selector::choose, model.selector::clear);
    }
  }

  private void wheel(ScrollEvent event) {
    double along = event.getDeltaX();
    double down = event.getDeltaY();
    boolean lanesFit =
        model.frame().filter(frame -> frame.order().height() <= frame.lanesHeight()).isPresent();
    if (event.isShortcutDown()
        || event.isControlDown()
        || (event.getY() < Frame.AXIS && along == 0)) {
      zoom(Math.pow(2, down / WHEEL_PIXELS_PER_DOUBLING), event.getX());
    } else if (Math.abs(along) > Math.abs(down)) {
      model.navigation.pan(-along, false);
    } else if (event.isShiftDown() || lanesFit) {
      model.navigation.pan(-down, false);
    } else {
      model.scrollBy(-down);
    }
    event.consume();
  }

  private void zoom(double factor, double x) {
    model.navigation.zoom(factor, Math.max(0, x - Frame.LABELS));
  }

  private void key(KeyEvent event) {
    Frame frame = model.frame().orElse(null);
    if (frame == null || event.isShortcutDown() || event.isAltDown() || event.isControlDown()) {
      return;
    }
    KeyCode code = event.getCode();
    boolean onward =
        code == KeyCode.RIGHT
            || code == KeyCode.DOWN
            || code == KeyCode.PAGE_DOWN
            || code == KeyCode.END
            || code == KeyCode.N;
    int sign = onward ? 1 : -1;
    switch (code) {
      case LEFT, RIGHT -> {
        if (event.isShiftDown()) {
          commands.step((steps, from) -> steps.along(from, onward));
        } else {
          model.navigation.pan(sign * KEY_PAN * frame.scale().width(), true);
        }
      }
      case UP, DOWN -> {
        if (event.isShiftDown()) {
          commands.step((steps, from) -> steps.across(from, onward));
        } else {
          model.scrollBy(sign * KEY_SCROLL);
        }
      }
      case PAGE_UP, PAGE_DOWN -> {
        if (event.isShiftDown()) {
          model.navigation.page(onward);
        } else {
          model.scrollBy(sign * Math.max(KEY_SCROLL, frame.lanesHeight() - KEY_SCROLL));
        }
      }
      case HOME, END -> {
        if (event.isShiftDown()) {
          model.scrollTo(onward ? frame.order().height() : 0);
        } else {
          model.navigation.toEdge(onward);
        }
      }
      case N, P -> commands.gap(onward);
      case D -> commands.show(Zoom.DAY);
      case W -> commands.show(Zoom.WEEK);
      case M -> commands.show(Zoom.MONTH);
      case A -> commands.show(Zoom.ALL);
      case ESCAPE -> model.selector.clear();
      default -> {
        return;
      }
    }
    event.consume();
  }

  /** Plus and minus go by the sign typed, as keyboards have them on different keys. */
  private void sign(KeyEvent event) {
    if (!event.isShortcutDown()) {
      switch (event.getCharacter()) {
        case "+", "=" -> commands.zoom(true);
        case "-" -> commands.zoom(false);
        default -> {}
      }
    }
  }
}
