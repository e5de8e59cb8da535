package org.shiftlens.ui.join;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import org.shiftlens.drawing.Theme;
import org.shiftlens.join.Relationship;
import org.shiftlens.settings.Slot;
import org.shiftlens.timeline.Shade;
import org.shiftlens.ui.support.CanvasSurface;

/** A small picture of a relationship: the target above, the join row below, an instant as a dot. */
final class Diagram extends Pane {
  private static final double WIDTH = 64;
  private static final double UNIT = WIDTH / 12;
  private static final double THICKNESS = 6;
  private static final double LOWER = THICKNESS + 2;

  /** Where a row starts and ends, in twelfths of the width. */
  private record Stretch(double from, double to) {}

  private static final Stretch JOIN_INTERVAL = new Stretch(3.5, 8.5);

  private final Relationship relationship;
  private final ObservableValue<Theme> theme;

  Diagram(Relationship relationship, ObservableValue<Theme> theme) {
    this.relationship = relationship;
    this.theme = theme;
    setMinSize(WIDTH, LOWER + THICKNESS);
    setPrefSize(WIDTH, LOWER + THICKNESS);
    setMaxSize(WIDTH, LOWER + THICKNESS);
  }

  /** The colours that the timeline gives the two tables. */
  static ObservableValue<Color> colorOf(Slot slot, ObservableValue<Theme> theme) {
    return theme
        .map((slot == Slot.TARGET ? Shade.OVERLAP : Shade.OUTSIDE)::color)
        .map(CanvasSurface::colorOf);
  }

  /** Takes a pairing that the relationship supports. */
  void draw(boolean targetHasEnd, boolean joinHasEnd) {
    Stretch target = target();
    Stretch join = JOIN_INTERVAL;
    if (!joinHasEnd) {
      join = instant(join, target);
    }
    if (!targetHasEnd) {
      target = instant(target, join);
    }
    getChildren().clear();
    if (relationship.takesDistance()) {
      Stretch reach =
          new Stretch(
              relationship.reachesBefore() ? 0 : join.from(),
              relationship.reachesAfter() ? 12 : join.to());
      Shape distance = shape(reach, LOWER, Slot.JOIN);
      distance.setOpacity(0.28);
      getChildren().add(distance);
    }
    getChildren().addAll(shape(target, 0, Slot.TARGET), shape(join, LOWER, Slot.JOIN));
  }

  private Stretch target() {
    return switch (relationship) {
      case EQUALS -> JOIN_INTERVAL;
      case DURING -> new Stretch(4.75, 7.25);
      case STARTS -> new Stretch(3.5, 6);
      case FINISHES -> new Stretch(6, 8.5);
      case CONTAINS -> new Stretch(1, 11);
      case STARTED_BY -> new Stretch(3.5, 11);
      case FINISHED_BY -> new Stretch(1, 8.5);
      case MEETS -> new Stretch(0, 3.5);
      case MET_BY -> new Stretch(8.5, 12);
      case OVERLAPS -> new Stretch(1, 6);
      case OVERLAPPED_BY -> new Stretch(6, 11);
      case INTERSECTS -> new Stretch(5, 10);
      case NEAR, NEAR_BEFORE -> new Stretch(0.5, 2.75);
      case NEAR_AFTER -> new Stretch(9.25, 11.5);
    };
  }

  /** The point of a stretch that keeps the relationship to the other row. */
  private Stretch instant(Stretch own, Stretch other) {
    double at =
        switch (relationship) {
          case STARTS, STARTED_BY -> own.from();
          case FINISHES, FINISHED_BY -> own.to();
          case INTERSECTS ->
              (Math.max(own.from(), other.from()) + Math.min(own.to(), other.to())) / 2;
          default -> (own.from() + own.to()) / 2;
        };
    return new Stretch(at, at);
  }

  private Shape shape(Stretch stretch, double top, Slot slot) {
    double left = Math.round(stretch.from() * UNIT);
    double width = Math.round(stretch.to() * UNIT) - left;
    Shape shape =
        width == 0
            ? new Circle(left, top + THICKNESS / 2, THICKNESS / 2 + 0.5)
            : new Rectangle(left, top, width, THICKNESS);
    shape.fillProperty().bind(colorOf(slot, theme));
    return shape;
  }
}
