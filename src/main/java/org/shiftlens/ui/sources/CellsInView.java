package org.shiftlens.ui.sources;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.shiftlens.io.read.SheetView;
import org.shiftlens.table.CellRef;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Echo;

/** A sheet's cells with a cursor. Only those in view have nodes, so its size does not matter. */
final class CellsInView extends Region {
  private static final Texts TEXTS = Texts.of(CellsInView.class);
  private static final double ROW_HEIGHT = 24;
  private static final double BAR = 10;

  private final List<SheetTile> tiles = new ArrayList<>();
  private final Pane surface = new Pane();
  private final Rectangle clip = new Rectangle();
  private final ScrollBar down = new ScrollBar();
  private final ScrollBar across = new ScrollBar();
  private final ReadOnlyObjectWrapper<CellRef> cursor =
      new ReadOnlyObjectWrapper<>(new CellRef(1, 1));
  private final Echo echo = new Echo();
  private final SheetView sheet;
  private final SheetWidths widths;
  private final SheetAxis rows;
  private final SheetAxis columns;
  private final Consumer<CellRef> chosen;
  private Set<CellRef> lit = Set.of();
  private boolean seekingCursor;

  private int tilesUsed;

  /** The consumer hears of a click on a cell, and of Enter or Space. */
  CellsInView(SheetView sheet, Consumer<CellRef> chosen) {
    this.sheet = sheet;
    this.chosen = chosen;
    widths = new SheetWidths(sheet);
    rows = new SheetAxis(sheet.rowCount(), row -> ROW_HEIGHT);
    columns = new SheetAxis(sheet.columnCount(), widths::ofColumn);
    setId("sheet-cells");
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.TEXT);
    setAccessibleHelp(TEXTS.get("sheet.keys"));
    setMinSize(0, 0);
    setPrefSize(600, 200);
    surface.setClip(clip);
    down.setOrientation(Orientation.VERTICAL);
    follow(down, rows, "sheet.down");
    follow(across, columns, "sheet.across");
    getChildren().addAll(surface, down, across);
    getChildren().forEach(child -> child.setManaged(false));
    setOnKeyPressed(this::key);
    surface.setOnScroll(this::wheel);
  }

  SheetView sheet() {
    return sheet;
  }

  ReadOnlyObjectProperty<CellRef> cursorCellProperty() {
    return cursor.getReadOnlyProperty();
  }

  void light(List<CellRef> cells) {
    lit = Set.copyOf(cells);
    requestLayout();
  }

  /** Puts the cursor on a cell, and keeps the cells that belong to it in view as well. */
  void reveal(CellRef cell, List<CellRef> with) {
    rows.pin(with.stream().mapToInt(CellRef::row).filter(row -> row < cell.row()));
    columns.pin(with.stream().mapToInt(CellRef::column).filter(column -> column < cell.column()));
    moveTo(cell.row(), cell.column());
  }

  @Override
  protected void layoutChildren() {
    double width = Math.floor(getWidth()) - BAR;
    double height = Math.floor(getHeight()) - BAR;
    double margin = widths.ofRowNumbers();
    rows.resize(height - ROW_HEIGHT);
    columns.resize(width - margin);
    if (seekingCursor && width > margin && height > ROW_HEIGHT) {
      rows.reveal(cursor.get().row());
      columns.reveal(cursor.get().column());
      seekingCursor = false;
    }
    clip.setWidth(width);
    clip.setHeight(height);
    surface.resize(width, height);
    placeTiles(margin);
    surface.applyCss();

    down.resizeRelocate(width, ROW_HEIGHT, BAR, height - ROW_HEIGHT);
    across.resizeRelocate(margin, height, width - margin, BAR);
    echo.mute(() -> adjust(down, rows));
    echo.mute(() -> adjust(across, columns));
  }

  private void placeTiles(double margin) {
    List<Integer> shown = columns.inView();
    tilesUsed = 0;
    tileAt(0, 0, margin).showHeading("", false);
    double x = margin;
    for (int column : shown) {
      tileAt(x, 0, columns.sizeOf(column))
          .showHeading(
              CellRef.letters(column), lit.stream().anyMatch(cell -> cell.column() == column));
      x += columns.sizeOf(column);
    }
    double y = ROW_HEIGHT;
    for (int row : rows.inView()) {
      tileAt(0, y, margin)
          .showHeading(Integer.toString(row), lit.stream().anyMatch(cell -> cell.row() == row));
      placeRow(row, shown, margin, y);
      y += ROW_HEIGHT;
    }
    for (int index = 0; index < tiles.size(); index++) {
      tiles.get(index).setVisible(index < tilesUsed);
    }
  }

  /** A long text runs on over the empty cells beside it, as in Excel. */
  private void placeRow(int row, List<Integer> shown, double left, double y) {
    double x = left;
    int next = 0;
    while (next < shown.size()) {
      CellRef cell = new CellRef(row, shown.get(next++));
      double width = columns.sizeOf(cell.column());
      while (next < shown.size()
          && width < widths.ofText(row, cell.column())
          && isFree(row, shown.get(next))) {
        width += columns.sizeOf(shown.get(next++));
      }
      SheetTile tile = tileAt(x, y, width);
      tile.show(cell, sheet.text(row, cell.column()), sheet.role(row, cell.column()));
      tile.mark(lit.contains(cell), cell.equals(cursor.get()));
      x += width;
    }
  }

  private boolean isFree(int row, int column) {
    CellRef cell = new CellRef(row, column);
    return sheet.text(row, column).isEmpty() && !lit.contains(cell) && !cell.equals(cursor.get());
  }

  private SheetTile tileAt(double x, double y, double width) {
    if (tilesUsed == tiles.size()) {
      SheetTile made = new SheetTile();
      made.setManaged(false);
      made.setOnMousePressed(event -> Optional.ofNullable(made.cell()).ifPresent(this::click));
      tiles.add(made);
      surface.getChildren().add(made);
    }
    SheetTile tile = tiles.get(tilesUsed++);
    tile.resizeRelocate(x, y, width, ROW_HEIGHT);
    return tile;
  }

  private void click(CellRef cell) {
    requestFocus();
    cursor.set(cell);
    requestLayout();
    chosen.accept(cell);
  }

  private void key(KeyEvent event) {
    int row = cursor.get().row();
    int column = cursor.get().column();
    int page = Math.max(1, rows.inView().size() - 2);
    switch (event.getCode()) {
      case UP -> moveTo(row - 1, column);
      case DOWN -> moveTo(row + 1, column);
      case LEFT -> moveTo(row, column - 1);
      case RIGHT -> moveTo(row, column + 1);
      case PAGE_UP -> moveTo(row - page, column);
      case PAGE_DOWN -> moveTo(row + page, column);
      case HOME -> moveTo(event.isShortcutDown() ? 1 : row, 1);
      case END -> moveTo(event.isShortcutDown() ? sheet.rowCount() : row, sheet.columnCount());
      case ENTER, SPACE -> chosen.accept(cursor.get());
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void moveTo(int row, int column) {
    cursor.set(new CellRef(rows.clamp(row), columns.clamp(column)));
    seekingCursor = true;
    requestLayout();
  }

  private void wheel(ScrollEvent event) {
    boolean sideways = Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY());
    ScrollBar bar = sideways || event.isShiftDown() ? across : down;
    double lines = (sideways ? event.getDeltaX() : event.getDeltaY()) / ROW_HEIGHT;
    bar.setValue(Math.max(bar.getMin(), Math.min(bar.getMax(), bar.getValue() - lines)));
    event.consume();
  }

  private void follow(ScrollBar bar, SheetAxis axis, String nameKey) {
    bar.setAccessibleText(TEXTS.get(nameKey));
    bar.setMin(1);
    echo.onChange(
        bar.valueProperty(),
        value -> {
          axis.scrollTo(Math.round(value.floatValue()));
          requestLayout();
        });
  }

  private static void adjust(ScrollBar bar, SheetAxis axis) {
    int range = axis.lastFirst() - 1;
    int page = axis.inView().size();
    bar.setVisible(range > 0);
    bar.setMax(axis.lastFirst());
    bar.setVisibleAmount(range * Math.max(0.08, page / (range + page + 1.0)));
    bar.setBlockIncrement(Math.max(1, page - 2));
    // A touchpad moves by less than a line, which must add up.
    if (Math.round(bar.getValue()) != axis.first()) {
      bar.setValue(axis.first());
    }
  }
}
