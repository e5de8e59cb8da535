package org.shiftlens.ui.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Table;
import org.shiftlens.timeline.Shade;
import org.shiftlens.ui.support.PacedRows;
import org.shiftlens.ui.support.Services;

/** The rows and columns of a grid, with its cursor and selection. */
final class GridTable extends TableView<Integer> {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final PseudoClass LATE = PseudoClass.getPseudoClass("late");
  private static final double ROW_HEIGHT = 25;

  private final GridModel model;
  private final GridColumns columns;
  private final RowCopier copier;
  private final SortHeaders sorting;
  private final RowPage page = new RowPage(this, this::turnTo);
  private final RowSelection selection = new RowSelection();
  private final Set<TableRow<Integer>> rowNodes = Collections.newSetFromMap(new WeakHashMap<>());
  private final ReadOnlyIntegerWrapper currentRow = new ReadOnlyIntegerWrapper(-1);
  private RowMarks marks = new RowMarks.None();
  private Runnable columnsMade = () -> {};
  private int cursor = -1;
  private boolean extending;
  private boolean toggling;
  private boolean rearranging;

  GridTable(Services services, GridModel model) {
    this.model = model;
    this.columns = new GridColumns(services, model);
    this.copier = new RowCopier(services);
    this.sorting = new SortHeaders(this, model);
    getStyleClass().add("grid");
    setFixedCellSize(ROW_HEIGHT);
    setRowFactory(new PacedRows<>(services.tasks(), this::newRow));
    setSortPolicy(table -> askForSort());
    model.viewProperty().addListener((property, old, view) -> show(old, view));
    services.decimalHours().addListener((property, old, decimal) -> columns.showCellsAgain());
    getSelectionModel()
        .selectedItemProperty()
        .addListener((property, old, position) -> cursorMoved(position == null ? -1 : position));
    addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    addEventFilter(MouseEvent.MOUSE_PRESSED, this::mousePressed);
  }

  ReadOnlyIntegerProperty currentRowProperty() {
    return currentRow.getReadOnlyProperty();
  }

  /** Shows only beside a table too long for the table view's own. */
  ScrollBar scrollBar() {
    return page.bar();
  }

  /** For the next table. */
  void setMarks(RowMarks marks) {
    this.marks = marks;
  }

  void setOnColumnsMade(Runnable listener) {
    columnsMade = listener;
  }

  List<TableColumn<Integer, ?>> dataColumns() {
    return getColumns().stream().filter(column -> GridColumns.indexOf(column) >= 0).toList();
  }

  /** Selects a position and brings it into view; -1 selects nothing. */
  void goTo(int position) {
    extending = false;
    toggling = false;
    if (position < 0) {
      getSelectionModel().clearSelection();
      cursorMoved(-1);
    } else if (position != cursor) {
      moveCursorTo(position);
    }
  }

  private void moveCursorTo(int position) {
    page.scrollTo(Math.max(0, position - 2));
    getSelectionModel().clearAndSelect(page.indexOf(position));
  }

  private void turnTo(List<Integer> positions) {
    rearranging = true;
    getSelectionModel().clearSelection();
    getFocusModel().focus(-1);
    setItems(FXCollections.observableList(positions));
    if (positions.contains(cursor)) {
      getSelectionModel().select(positions.indexOf(cursor));
    }
    rearranging = false;
  }

  void selectAllRows() {
    selection.selectAll(model.view().size());
    showSelection();
  }

  /** Copies the visible cells of the selected rows. */
  void copy() {
    IntStream shown = getVisibleLeafColumns().stream().mapToInt(GridColumns::indexOf);
    copier.copy(model.view(), selection.copy(), shown.filter(index -> index >= 0).toArray());
  }

  private void show(GridModel.View old, GridModel.View view) {
    boolean sameTable = old.table() == view.table();
    int row = sameTable ? currentRow.get() : -1;
    cursor = -1;
    page.reset(view.size());
    rearranging = true;
    if (!sameTable) {
      makeColumns(old.table(), view.table());
    }
    sorting.show(view.query().sort());
    rearranging = false;
    columns.showCellsAgain();
    goTo(row < 0 ? -1 : view.positionOf(row));
  }

  /** Keeps the columns, with their widths and order, where the headers stay the same. */
  private void makeColumns(Table old, Table table) {
    if (old.names().equals(table.names()) && old.rowCount() > 0) {
      for (TableColumn<Integer, ?> column : dataColumns()) {
        double width = column.getWidth();
        columns.fit(column);
        column.setPrefWidth(Math.max(width, column.getPrefWidth()));
      }
    } else {
      List<TableColumn<Integer, ?>> made = new ArrayList<>();
      if (marks instanceof RowMarks.SourceRows) {
        made.add(columns.ofRowNumbers());
      } else if (marks instanceof RowMarks.Shades) {
        made.add(columns.ofShades(this::shadeOf));
      }
      IntStream.range(0, table.columnCount()).forEach(index -> made.add(columns.ofData(index)));
      getColumns().setAll(made);
    }
    columnsMade.run();
  }

  private Optional<Shade> shadeOf(int row) {
    return marks instanceof RowMarks.Shades shades ? shades.ofRow().apply(row) : Optional.empty();
  }

  private boolean askForSort() {
    if (!rearranging) {
      sorting.take();
    }
    return true;
  }

  private void cursorMoved(int position) {
    if (rearranging) {
      return;
    }
    cursor = position;
    if (position >= 0 && extending) {
      selection.extendTo(position);
    } else if (!toggling) {
      selection.select(position);
    }
    showSelection();
    currentRow.set(position < 0 ? -1 : model.view().rowAt(position));
  }

  private void keyPressed(KeyEvent event) {
    extending = event.isShiftDown();
    toggling = false;
    int last = model.view().size() - 1;
    if (event.isShortcutDown() && event.getCode() == KeyCode.A) {
      selectAllRows();
    } else if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
      copy();
    } else if (last >= 0 && (event.getCode() == KeyCode.HOME || event.getCode() == KeyCode.END)) {
      moveCursorTo(event.getCode() == KeyCode.HOME ? 0 : last);
    } else {
      if (event.getCode().isNavigationKey() && cursor >= 0 && page.indexOf(cursor) < 0) {
        page.scrollTo(cursor);
      }
      return;
    }
    event.consume();
  }

  private void mousePressed(MouseEvent event) {
    extending = event.isShiftDown();
    toggling = event.isShortcutDown();
    // A double click on a divider would make the table view measure every row.
    if (event.getClickCount() == 2 && event.getTarget() instanceof Rectangle) {
      dataColumns().forEach(columns::fit);
      event.consume();
    }
  }

  private TableRow<Integer> newRow() {
    TableRow<Integer> row =
        new TableRow<>() {
          @Override
          protected void updateItem(@Nullable Integer position, boolean empty) {
            super.updateItem(position, empty);
            mark(this);
          }
        };
    row.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (row.isEmpty()) {
            return;
          }
          if (event.isSecondaryButtonDown() && selection.contains(row.getItem())) {
            event.consume();
          } else if (toggling) {
            selection.toggle(row.getItem());
            showSelection();
          } else {
            cursorMoved(row.getItem());
          }
        });
    rowNodes.add(row);
    return row;
  }

  private void showSelection() {
    rowNodes.forEach(this::mark);
  }

  private void mark(TableRow<Integer> row) {
    int position =
        row.isEmpty() || row.getItem() == null || row.getItem() >= model.view().size()
            ? -1
            : row.getItem();
    row.pseudoClassStateChanged(CHOSEN, selection.contains(position));
    row.pseudoClassStateChanged(
        LATE,
        position >= 0 && shadeOf(model.view().rowAt(position)).equals(Optional.of(Shade.LATE)));
  }
}
