package org.shiftlens.ui.roster;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import org.shiftlens.drawing.Theme;
import org.shiftlens.roster.Version;
import org.shiftlens.roster.picture.DayAxis;
import org.shiftlens.roster.picture.GridPainter;
import org.shiftlens.roster.picture.RosterView;
import org.shiftlens.sheets.Block;
import org.shiftlens.ui.sheet.BlockGrid;
import org.shiftlens.ui.support.CanvasSurface;
import org.shiftlens.ui.support.Services;

/** One roster, or two side by side, painted beneath the grid in which one types. */
final class RosterCanvas extends Pane {
  private static final double LEGEND = 24;
  private static final double SCROLL_BAR = 12;
  private static final double WIDEST_DAY = 64;

  private final RosterModel model;
  private final BlockGrid grid;
  private final Canvas canvas = new Canvas();
  private final CanvasSurface surface = new CanvasSurface(canvas);
  private final Runnable afterLayout = this::paintIfStale;
  private List<DayAxis> axes = List.of();
  private double paintedOffset = -1;

  RosterCanvas(RosterModel model, BlockGrid grid) {
    this.model = model;
    this.grid = grid;
    setId("roster-canvas");
    setMinSize(0, 0);
    setPrefSize(0, 0);
    canvas.setManaged(false);
    getChildren().addAll(canvas, grid);
    model.observe(this::requestLayout);
    grid.blockProperty().addListener((property, old, block) -> requestLayout());
    canvas.setOnScroll(event -> grid.scrollBy(-event.getDeltaY()));
    canvas.setOnMousePressed(
        event -> {
          int line = (int) ((grid.offset() + event.getY() - DayAxis.HEIGHT) / GridPainter.ROW);
          if (!axes.isEmpty()
              && event.getY() > DayAxis.HEIGHT
              && event.getY() < bottom()
              && line < axes.get(0).view().people().size()) {
            int first = axes.get(0).view().days().firstDay();
            grid.goTo(line, axes.get(0).dayAt(event.getX()).orElse(first) - first);
          }
        });
    // Only after the layout is it known how far the grid has scrolled.
    sceneProperty()
        .addListener(
            (property, old, scene) -> {
              if (old != null) {
                old.removePostLayoutPulseListener(afterLayout);
              }
              if (scene != null) {
                scene.addPostLayoutPulseListener(afterLayout);
              }
            });
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    paintedOffset = -1;
    axes = model.view().map(this::axesOf).orElse(List.of());
    if (!axes.isEmpty()) {
      DayAxis own = axes.get(axes.size() - 1);
      grid.cellWidthProperty().set(own.step());
      grid.resizeRelocate(
          own.left(),
          DayAxis.HEIGHT,
          getWidth() - own.left(),
          Math.max(0, bottom() - DayAxis.HEIGHT));
    }
  }

  private List<DayAxis> axesOf(RosterView view) {
    int sides = model.isSideBySide() ? 2 : 1;
    int days = view.days().dayCount();
    double room = getWidth() - SCROLL_BAR - sides * GridPainter.SUMS;
    double step = Math.max(10, Math.min(WIDEST_DAY, Math.floor((room - 120) / (sides * days))));
    double left =
        Math.floor(Math.max(60, Math.min(220, room - sides * days * step))) + GridPainter.SUMS;
    return sides == 1
        ? List.of(new DayAxis(view, left, step))
        : List.of(
            new DayAxis(view.of(Version.CURRENT), left, step),
            new DayAxis(view, left + days * step + GridPainter.SUMS, step));
  }

  private double bottom() {
    return getHeight() - GridPainter.ROW - LEGEND;
  }

  private void paintIfStale() {
    double offset = Math.rint(grid.offset());
    if (offset == paintedOffset) {
      return;
    }
    paintedOffset = offset;
    Services services = model.workspace().services();
    Theme theme = services.theme().get();
    canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
    surface.fill(0, 0, getWidth(), getHeight(), theme.background());
    if (axes.isEmpty()) {
      return;
    }
    List<GridPainter> painters =
        axes.stream()
            .map(axis -> new GridPainter(surface, theme, axis, services.hoursFormat()))
            .toList();
    int first = (int) (offset / GridPainter.ROW);
    double top = DayAxis.HEIGHT - offset % GridPainter.ROW;
    double end =
        Math.min(
            bottom(),
            DayAxis.HEIGHT - offset + axes.get(0).view().people().size() * GridPainter.ROW);
    Block block = grid.blockProperty().get();
    double y = DayAxis.HEIGHT - offset + block.top() * GridPainter.ROW;
    double height = block.height() * GridPainter.ROW - 1;
    surface.fill(0, y, axes.get(0).left(), height, theme.pale(theme.accent(), 0.1));
    painters.forEach(painter -> painter.paintLines(first, top, bottom()));
    painters.get(0).paintNames(first, top, bottom(), axes.get(0).left() - GridPainter.SUMS + 8);
    for (DayAxis axis : axes) {
      double x = axis.left() + block.left() * axis.step();
      surface.fill(
          x,
          y,
          block.width() * axis.step(),
          height,
          theme.accent().withOpacity(block.width() * block.height() > 1 ? 0.16 : 0));
      surface.outline(x, y, block.width() * axis.step(), height, 2, theme.accent());
    }
    surface.fill(0, 0, getWidth(), DayAxis.HEIGHT, theme.background());
    surface.fill(0, end, getWidth(), getHeight() - end, theme.background());
    painters.forEach(
        painter -> {
          painter.paintHeader(0);
          painter.paintHeads(end);
        });
    painters.get(painters.size() - 1).paintLegend(end + GridPainter.ROW + 1, getWidth(), 1);
  }
}
