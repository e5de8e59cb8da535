package org.shiftlens.ui.timeline;

import atlantafx.base.theme.Styles;
import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;
import org.shiftlens.drawing.Surface;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.layout.Frame;
import org.shiftlens.timeline.layout.LaneLayout;
import org.shiftlens.timeline.layout.TimeScale;
import org.shiftlens.timeline.paint.FramePainter;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Changes;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Echo;
import org.shiftlens.ui.support.Services;

/** The canvas with its scroll bars and the headings of the lane labels. It paints once a pulse. */
final class Plot extends Region {
  private static final Texts TEXTS = Texts.of(Plot.class);
  private static final int BAR = 10;
  private static final double LEAST_THUMB = 0.1;

  final Canvas canvas = new Canvas();
  private final Surface surface = new CanvasSurface(canvas);
  private final ScrollBar lanesBar = new ScrollBar();
  private final ScrollBar timeBar = new ScrollBar();
  private final Label nothing = Controls.label("", Styles.TEXT_MUTED);
  private final LaneHeadings headings;
  private final TimelineModel model;
  private final Services services;
  private final Echo echo = new Echo();

  private final AnimationTimer nextPulse =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          stop();
          model.frame().ifPresent(Plot.this::paint);
        }
      };

  Plot(Commands commands, Services services) {
    this.model = commands.model();
    this.services = services;
    headings = new LaneHeadings(model);
    getStyleClass().add("plot");
    canvas.setId("timeline-canvas");
    canvas.setFocusTraversable(true);
    canvas.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    canvas.setAccessibleText(TEXTS.get("plot"));
    canvas.setAccessibleHelp(TEXTS.get("plot.keys"));
    Gestures.install(canvas, commands);
    lanesBar.setOrientation(Orientation.VERTICAL);
    lanesBar.setUnitIncrement(LaneLayout.PLAIN_HEIGHT);
    onDrag(lanesBar, "timeline-lanes-bar", "scroll.lanes", model::scrollTo);
    onDrag(
        timeBar,
        "timeline-time-bar",
        "scroll.time",
        from -> {
          TimeScale scale = model.navigation.target();
          model.navigation.jump(scale.shifted((long) from - scale.from()));
        });
    nothing.setId("timeline-no-lanes");
    nothing.setAlignment(Pos.CENTER);
    nothing.setMouseTransparent(true);
    Region focusRing = new Region();
    focusRing.getStyleClass().add("focus-ring");
    focusRing.setMouseTransparent(true);
    focusRing.visibleProperty().bind(canvas.focusVisibleProperty());
    focusRing.setManaged(false);
    layoutBoundsProperty()
        .addListener(
            (property, old, bounds) -> focusRing.resize(bounds.getWidth(), bounds.getHeight()));
    getChildren().addAll(canvas, headings, lanesBar, timeBar, nothing, focusRing);
    // Unmanaged, a change in one of them lays out nothing else.
    getChildren().forEach(child -> child.setManaged(false));
    setMinSize(0, 0);
    setPrefSize(800, 260);
    Changes.on(nextPulse::start, model.frameProperty(), services.theme(), services.decimalHours());
  }

  private void onDrag(ScrollBar bar, String id, String nameKey, DoubleConsumer action) {
    bar.setId(id);
    bar.setAccessibleText(TEXTS.get(nameKey));
    echo.onChange(bar.valueProperty(), value -> action.accept(value.doubleValue()));
  }

  @Override
  protected void layoutChildren() {
    double width = Math.max(0, Math.floor(getWidth()) - BAR);
    int height = Math.max(0, (int) getHeight() - BAR);
    if (width != canvas.getWidth() || height != canvas.getHeight()) {
      canvas.setWidth(width);
      canvas.setHeight(height);
      model.resize(width, height);
      model.frame().ifPresent(this::paint);
    }
  }

  private void paint(Frame frame) {
    // Clearing all of it also drops the drawing that the renderer has not got to yet.
    canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    new FramePainter(surface, frame, services.theme().get(), services::hours).paint();
    headings.resizeRelocate(0, 0, Frame.LABELS - 1, Frame.AXIS - 1);
    nothing.setVisible(frame.order().size() == 0);
    if (nothing.isVisible()) {
      nothing.setText(
          frame.chart().lanes().isEmpty()
              ? TEXTS.get("placeholder")
              : TEXTS.get("search.none", model.search.get().strip()));
      nothing.resizeRelocate(Frame.LABELS, Frame.AXIS, frame.scale().width(), frame.lanesHeight());
    }
    echo.mute(() -> placeBars(frame));
  }

  private void placeBars(Frame frame) {
    lanesBar.resizeRelocate(frame.width(), Frame.AXIS, BAR, frame.lanesHeight());
    adjust(lanesBar, 0, frame.order().height(), frame.scroll(), frame.lanesHeight());
    TimeScale scale = frame.scale();
    TimeScale all = scale.showing(frame.chart().timeline().days(), frame.chart().zone());
    timeBar.resizeRelocate(Frame.LABELS, canvas.getHeight(), scale.width(), BAR);
    timeBar.setUnitIncrement(scale.length() / 10.0);
    adjust(
        timeBar,
        Math.min(all.from(), scale.from()),
        Math.max(all.to(), scale.to()),
        scale.from(),
        scale.length());
  }

  private static void adjust(ScrollBar bar, long first, long end, long at, long visible) {
    double range = Math.max(0, end - first - visible);
    bar.setVisible(range > 0);
    bar.setMin((double) first);
    bar.setMax(first + range);
    bar.setVisibleAmount(
        range * Math.max(LEAST_THUMB, (double) visible / Math.max(1, end - first)));
    bar.setBlockIncrement((double) visible);
    bar.setValue((double) at);
  }
}
