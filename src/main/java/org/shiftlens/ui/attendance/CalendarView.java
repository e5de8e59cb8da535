package org.shiftlens.ui.attendance;

import java.util.Objects;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.days.Figure;
import org.shiftlens.attendance.report.DayStory;
import org.shiftlens.attendance.totals.Overview;
import org.shiftlens.drawing.Surface;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.attendance.CalendarLayout.Spot;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.Workspace;

/** The chart and the calendar on one canvas of the viewport's size, with pointer and keys. */
final class CalendarView extends BorderPane {
  private static final Texts TEXTS = Texts.of(CalendarView.class);

  private final Workspace workspace;
  private final Canvas canvas = new Canvas();
  private final Surface surface = new CanvasSurface(canvas);
  private final ScrollBar down = new ScrollBar();
  private final ScrollBar across = new ScrollBar();
  private final ReadOnlyStringWrapper story = new ReadOnlyStringWrapper(TEXTS.get("overview.help"));
  private @Nullable Overview overview;
  private @Nullable Spot pointed;

  CalendarView(Workspace workspace) {
    this.workspace = workspace;
    Pane viewport = new Pane(canvas);
    canvas.setId("calendar");
    canvas.setManaged(false);
    canvas.setFocusTraversable(true);
    canvas.accessibleTextProperty().bind(story);
    canvas.widthProperty().bind(viewport.widthProperty());
    canvas.heightProperty().bind(viewport.heightProperty());
    down.setOrientation(Orientation.VERTICAL);
    setCenter(viewport);
    setRight(down);
    setBottom(across);
    Services services = workspace.services();
    Changes.on(
        this::paint,
        canvas.widthProperty(),
        canvas.heightProperty(),
        down.valueProperty(),
        across.valueProperty(),
        services.theme(),
        services.decimalHours());
    canvas.setOnMouseMoved(
        event -> point(geometry().spotAt(event.getX(), event.getY()).orElse(null)));
    canvas.setOnMouseExited(event -> point(null));
    canvas.setOnMouseClicked(
        event -> {
          canvas.requestFocus();
          if (event.getButton() == MouseButton.PRIMARY && event.getX() < CalendarLayout.NAMES) {
            geometry().spotAt(CalendarLayout.NAMES, event.getY()).ifPresent(this::openPerson);
          }
          geometry()
              .spotAt(event.getX(), event.getY())
              .filter(spot -> event.getButton() == MouseButton.PRIMARY)
              .ifPresent(this::open);
        });
    canvas.setOnScroll(
        event -> {
          scroll(down, down.getValue() - event.getDeltaY() / CalendarLayout.LINE);
          scroll(across, across.getValue() - event.getDeltaX() / geometry().cellWidth());
          point(geometry().spotAt(event.getX(), event.getY()).orElse(null));
        });
    canvas.setOnKeyPressed(this::press);
  }

  /** What is pointed at, in words. */
  ReadOnlyStringProperty storyProperty() {
    return story.getReadOnlyProperty();
  }

  void show(@Nullable Overview shown) {
    overview = shown;
    pointed = null;
    story.set(TEXTS.get("overview.help"));
    paint();
  }

  private CalendarLayout geometry() {
    return new CalendarLayout(
        canvas.getWidth(),
        canvas.getHeight(),
        overview == null ? 0 : overview.people().length,
        overview == null ? 0 : overview.missing().length,
        (int) Math.round(down.getValue()),
        (int) Math.round(across.getValue()));
  }

  private void paint() {
    CalendarLayout layout = geometry();
    fit(down, layout.lines(), layout.linesInView());
    fit(across, layout.columns(), layout.columnsInView());
    if (overview != null) {
      canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
      new CalendarPainter(surface, overview, geometry(), workspace.services()).paint(pointed);
    }
  }

  private void point(@Nullable Spot spot) {
    if (overview == null || Objects.equals(spot, pointed)) {
      return;
    }
    pointed = spot;
    story.set(spot == null ? TEXTS.get("overview.help") : tell(overview, spot));
    canvas.setCursor(spot != null && dayRowAt(spot) >= 0 ? Cursor.HAND : Cursor.DEFAULT);
    paint();
  }

  private String tell(Overview shown, Spot spot) {
    Services services = workspace.services();
    int day = shown.dayAt(spot.column());
    return spot.line() >= 0
        ? DayStory.line(shown.listings(), shown.people()[spot.line()], day, services::hours)
        : TEXTS.get(
            "chart.day",
            DayStory.date(day),
            TEXTS.get(
                "chart.sum",
                Figure.MISSING.label(),
                services.hours(shown.missing()[spot.column()])),
            TEXTS.get(
                "chart.sum",
                Figure.OUTSIDE.label(),
                services.hours(shown.outside()[spot.column()])));
  }

  private void open(Spot spot) {
    int row = dayRowAt(spot);
    if (overview != null && row >= 0) {
      Follower.lead(workspace, overview.days(), row);
    }
  }

  private int dayRowAt(Spot spot) {
    return overview == null || spot.line() < 0 ? -1 : overview.dayRowAt(spot.line(), spot.column());
  }

  private void openPerson(Spot spot) {
    if (overview != null && spot.line() >= 0) {
      workspace.focus().showPerson(overview.days().people().key(overview.people()[spot.line()]));
    }
  }

  private void press(KeyEvent event) {
    CalendarLayout layout = geometry();
    Spot from =
        pointed == null || pointed.line() < 0
            ? new Spot(layout.firstLine(), layout.firstColumn())
            : pointed;
    Spot to =
        switch (event.getCode()) {
          case UP -> new Spot(from.line() - 1, from.column());
          case DOWN -> new Spot(from.line() + 1, from.column());
          case LEFT -> new Spot(from.line(), from.column() - 1);
          case RIGHT -> new Spot(from.line(), from.column() + 1);
          case PAGE_UP -> new Spot(from.line() - layout.linesInView(), from.column());
          case PAGE_DOWN -> new Spot(from.line() + layout.linesInView(), from.column());
          case HOME -> new Spot(from.line(), 0);
          case END -> new Spot(from.line(), layout.columns());
          case ENTER, SPACE -> from;
          default -> null;
        };
    if (to == null || layout.lines() == 0) {
      return;
    }
    event.consume();
    if (to.equals(pointed) && !event.getCode().isNavigationKey()) {
      open(to);
      return;
    }
    Spot next =
        pointed == null
            ? from
            : new Spot(
                Math.max(0, Math.min(layout.lines() - 1, to.line())),
                Math.max(0, Math.min(layout.columns() - 1, to.column())));
    reveal(down, next.line(), layout.linesInView());
    reveal(across, next.column(), layout.columnsInView());
    point(next);
  }

  /** A bar that is not needed keeps its room, so that the layout never flips back and forth. */
  private static void fit(ScrollBar bar, int count, int inView) {
    bar.setMax(Math.max(0, count - inView));
    bar.setVisibleAmount(bar.getMax() * inView / Math.max(1, count));
    bar.setBlockIncrement(inView);
    bar.setVisible(count > inView);
    scroll(bar, bar.getValue());
  }

  /** Scrolls as little as it takes. */
  private static void reveal(ScrollBar bar, int index, int inView) {
    int first = (int) Math.round(bar.getValue());
    scroll(bar, Math.min(index, Math.max(first, index - inView + 1)));
  }

  private static void scroll(ScrollBar bar, double value) {
    bar.setValue(Math.max(0, Math.min(bar.getMax(), value)));
  }
}
