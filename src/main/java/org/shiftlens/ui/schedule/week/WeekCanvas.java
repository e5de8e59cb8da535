package org.shiftlens.ui.schedule.week;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.shiftlens.drawing.Surface;
import org.shiftlens.scheduleedit.Drag;
import org.shiftlens.scheduleedit.Interval;
import org.shiftlens.scheduleedit.IntervalSheet;
import org.shiftlens.scheduleedit.Week;
import org.shiftlens.scheduleedit.Weeks;
import org.shiftlens.scheduleedit.picture.Picture;
import org.shiftlens.scheduleedit.picture.WeekFrame;
import org.shiftlens.scheduleedit.picture.WeekPainter;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.schedule.sheet.Sheets;
import org.shiftlens.ui.sheet.SheetEditor;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Services;

/** The week view: paints the model's picture, and turns drags and keys into its edits. */
public final class WeekCanvas extends Region {
  private static final Texts TEXTS = Texts.of(WeekCanvas.class);
  private static final double REACH = 6;
  private static final double LEAST_DRAG = 4;
  private static final int MOST_SPOKEN = 20;

  private record Hold(int side, Drag drag, Point2D pressed) {}

  private final Services services;
  private final WeekModel model;
  private final Canvas canvas = new Canvas();
  private final Surface surface = new CanvasSurface(canvas);
  private @Nullable Hold hold;
  private WeekPainter.@Nullable Ghost ghost;

  WeekCanvas(Services services, Sheets sheets, WeekModel model) {
    this.services = services;
    this.model = model;
    setId("week");
    getStyleClass().add("week");
    getChildren().add(canvas);
    canvas.setManaged(false);
    setFocusTraversable(true);
    setMinSize(0, 170);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleHelp(TEXTS.get("week.keys"));
    model.pictureProperty().addListener((property, old, picture) -> letGo());
    for (SheetEditor<IntervalSheet> editor : List.of(sheets.today, sheets.proposed)) {
      editor.rowProperty().addListener((property, old, row) -> paint());
      editor.noticeProperty().addListener((property, old, notice) -> letGo());
    }
    Changes.on(this::paint, services.theme(), services.decimalHours());
    setOnMouseMoved(this::hover);
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
    setOnMouseReleased(this::release);
    setOnKeyPressed(this::pressKey);
  }

  public WeekFrame frame() {
    return new WeekFrame(getWidth(), getHeight(), Math.max(1, picture().sides().size()));
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    paint();
  }

  private Picture picture() {
    return model.pictureProperty().get();
  }

  private void paint() {
    int row = model.editor().rowProperty().get();
    new WeekPainter(surface, frame(), picture(), services.theme().get(), services::hours)
        .paint(row, ghost);
    setAccessibleText(spoken(row));
  }

  /** The interval that the user is at, or else all of them. */
  private String spoken(int row) {
    List<Week.Bar> bars = editableBars().toList();
    boolean any = bars.stream().anyMatch(bar -> bar.row() == row);
    return TEXTS.get(
        "week.name",
        bars.stream()
            .filter(bar -> !any || bar.row() == row)
            .map(Week.Bar::describe)
            .distinct()
            .limit(MOST_SPOKEN)
            .collect(Collectors.joining("; ")));
  }

  private Stream<Week.Bar> editableBars() {
    return picture().sides().stream()
        .filter(Picture.Side::editable)
        .flatMap(side -> side.week().bars().stream());
  }

  /** A new picture ends the wait for a dropped interval, but not a drag that is under way. */
  private void letGo() {
    ghost = hold == null ? null : ghost;
    paint();
  }

  private @Nullable Hold holdAt(MouseEvent event) {
    WeekFrame frame = frame();
    int side = frame.trackAt(event.getY());
    List<Picture.Side> sides = picture().sides();
    if (!frame.contains(event.getX(), event.getY())
        || side >= sides.size()
        || !sides.get(side).editable()) {
      return null;
    }
    Drag.Point point = frame.pointAt(event.getX(), event.getY());
    return new Hold(
        side,
        Drag.at(sides.get(side).week(), point, frame.timeOf(REACH), event.isShiftDown()),
        new Point2D(event.getX(), event.getY()));
  }

  private void hover(MouseEvent event) {
    Hold possible = holdAt(event);
    setCursor(
        possible == null
            ? Cursor.DEFAULT
            : switch (possible.drag().grip()) {
              case NONE -> Cursor.CROSSHAIR;
              case MIDDLE -> Cursor.OPEN_HAND;
              case START, END -> Cursor.H_RESIZE;
            });
  }

  private void press(MouseEvent event) {
    requestFocus();
    hold = event.getButton() == MouseButton.PRIMARY ? holdAt(event) : null;
    Week.Bar bar = hold == null ? null : hold.drag().bar();
    if (bar != null) {
      model.editor().rowProperty().set(bar.row());
    }
  }

  private Optional<Interval> dragged(Hold held, MouseEvent event) {
    return held.pressed().distance(event.getX(), event.getY()) < LEAST_DRAG
        ? Optional.empty()
        : held.drag().to(frame().pointAt(event.getX(), event.getY()));
  }

  private void drag(MouseEvent event) {
    Hold held = hold;
    if (held != null) {
      ghost =
          dragged(held, event)
              .map(
                  interval ->
                      new WeekPainter.Ghost(held.side(), Weeks.of(interval, picture().settings())))
              .orElse(null);
      paint();
    }
  }

  private void release(MouseEvent event) {
    Hold held = hold;
    hold = null;
    Interval interval = held == null ? null : dragged(held, event).orElse(null);
    if (held == null || interval == null || held.side() >= picture().sides().size()) {
      letGo();
    } else {
      model.drop(picture().sides().get(held.side()), held.drag(), interval);
    }
  }

  private void pressKey(KeyEvent event) {
    IntegerProperty row = model.editor().rowProperty();
    Drag.Grip grip =
        event.isShiftDown()
            ? Drag.Grip.END
            : event.isShortcutDown() ? Drag.Grip.START : Drag.Grip.MIDDLE;
    switch (event.getCode()) {
      case LEFT -> model.nudge(grip, -Drag.STEP);
      case RIGHT -> model.nudge(grip, Drag.STEP);
      case UP -> step(row, -1);
      case DOWN -> step(row, 1);
      case INSERT -> model.add();
      case DELETE, BACK_SPACE -> {
        Set<Integer> rows = Set.of(row.get());
        model.editor().edit(sheet -> sheet.cells().without(rows));
      }
      case ESCAPE -> {
        hold = null;
        letGo();
      }
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void step(IntegerProperty row, int by) {
    List<Integer> rows = editableBars().map(Week.Bar::row).distinct().toList();
    if (!rows.isEmpty()) {
      row.set(
          rows.get(
              Math.floorMod(Math.max(rows.indexOf(row.get()), by < 0 ? 0 : -1) + by, rows.size())));
    }
  }
}
