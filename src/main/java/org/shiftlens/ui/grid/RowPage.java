package org.shiftlens.ui.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import org.shiftlens.ui.support.Echo;

/**
 * Hands a table view only some thousands of rows around those in sight, because its scrolling costs
 * more with every row above them. A long table gets a scroll bar of its own, over all rows.
 */
final class RowPage {
  private static final int ROWS = 4000;

  /** The page moves on when fewer of its rows than this lie beyond those in sight. */
  private static final int MARGIN = 300;

  private static final PseudoClass PAGED = PseudoClass.getPseudoClass("paged");

  private final TableView<Integer> table;
  private final Consumer<List<Integer>> turn;
  private final ScrollBar bar = new ScrollBar();
  private final Echo echo = new Echo();
  private int total;
  private int first;

  /** Gives each new page to {@code turn}, which makes it the table's items. */
  RowPage(TableView<Integer> table, Consumer<List<Integer>> turn) {
    this.table = table;
    this.turn = turn;
    bar.setOrientation(Orientation.VERTICAL);
    bar.setVisible(false);
    bar.managedProperty().bind(bar.visibleProperty());
    echo.onChange(bar.valueProperty(), top -> scrollTo((int) Math.ceil(top.doubleValue())));
    table
        .skinProperty()
        .addListener(
            (property, old, skin) -> {
              if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.positionProperty().addListener((position, was, is) -> follow(flow));
              }
            });
    table.heightProperty().addListener((property, old, height) -> measureBar());
  }

  ScrollBar bar() {
    return bar;
  }

  /** Starts at the top of a table of so many rows. */
  void reset(int rows) {
    total = rows;
    turnTo(0);
    bar.setVisible(total > MARGIN);
    table.pseudoClassStateChanged(PAGED, bar.isVisible());
    measureBar();
    scrollTo(0);
  }

  /** The index of a position among the table view's items, or -1. */
  int indexOf(int position) {
    return table.getItems().indexOf(position);
  }

  /** Brings a position to the top, or as near as the table's end allows. */
  void scrollTo(int position) {
    if (needsTurning(position)) {
      turnTo(Math.max(0, Math.min(total - ROWS, position - ROWS / 2)));
    }
    table.scrollTo(position - first);
    showOnBar(position);
  }

  private void turnTo(int position) {
    first = position;
    turn.accept(IntStream.range(first, Math.min(total, first + ROWS)).boxed().toList());
  }

  private boolean needsTurning(int top) {
    return (first > 0 && top < first + MARGIN)
        || (first + ROWS < total && top > first + ROWS - MARGIN);
  }

  /** After the wheel or a key has scrolled the table view. */
  private void follow(VirtualFlow<?> flow) {
    if (!bar.isVisible()) {
      return;
    }
    showOnBar(topOf(flow));
    // Later, since the flow is in the middle of its own scrolling.
    Platform.runLater(
        () -> {
          if (needsTurning(topOf(flow))) {
            scrollTo(topOf(flow));
          }
        });
  }

  private int topOf(VirtualFlow<?> flow) {
    return first
        + (int)
            Math.round(
                flow.getPosition()
                    * (table.getItems().size() - flow.getHeight() / table.getFixedCellSize()));
  }

  private void showOnBar(int top) {
    if (!bar.isPressed()) {
      echo.mute(() -> bar.setValue(Math.min(top, bar.getMax())));
    }
  }

  private void measureBar() {
    double inSight = Math.max(1, table.getHeight() / table.getFixedCellSize() - 2);
    echo.mute(() -> bar.setMax(Math.max(1, total - inSight)));
    // The thumb stays large enough to take hold of.
    bar.setVisibleAmount(Math.max(inSight, total / 10.0));
    bar.setBlockIncrement(inSight);
  }
}
