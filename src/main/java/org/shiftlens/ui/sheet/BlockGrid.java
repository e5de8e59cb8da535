package org.shiftlens.ui.sheet;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.shiftlens.sheets.Block;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Paste;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.ui.support.ClipboardText;

/**
 * A {@link SheetGrid} of narrow cells of one kind, in which rectangles are chosen, filled, copied
 * and pasted. It is clear: its owner paints the cells and the choice beneath it.
 */
public final class BlockGrid extends StackPane {
  private final SheetEditor<? extends EditableSheet> editor;
  private final SheetGrid grid;
  private final ReadOnlyObjectWrapper<Block> block =
      new ReadOnlyObjectWrapper<>(new Block(0, 0, 0, 0));
  private final DoubleProperty cellWidth = new SimpleDoubleProperty(26);
  private int anchorRow;
  private int anchorField;
  private boolean extending;

  /** The rectangle that was chosen when the typing began. */
  private Block typedIn = block.get();

  public BlockGrid(SheetEditor<? extends EditableSheet> editor) {
    this.editor = editor;
    this.grid = new SheetGrid(editor, this);
    grid.getStyleClass().setAll("block-grid");
    grid.setPlaceholder(new Region());
    getChildren().add(grid);
    grid.getColumns()
        .addListener(
            (InvalidationListener)
                changed ->
                    grid.getColumns()
                        .forEach(
                            column -> {
                              column.setMinWidth(1);
                              column.prefWidthProperty().bind(cellWidth);
                            }));
    grid.getFocusModel()
        .focusedCellProperty()
        .addListener((InvalidationListener) changed -> follow());
    grid.editingCellProperty()
        .addListener(
            (InvalidationListener)
                changed -> typedIn = grid.getEditingCell() == null ? typedIn : block.get());
    editor.sheetProperty().addListener((property, old, sheet) -> follow());
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressKey);
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> point(event, event.isShiftDown()));
    addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> point(event, true));
  }

  public DoubleProperty cellWidthProperty() {
    return cellWidth;
  }

  public ReadOnlyObjectProperty<Block> blockProperty() {
    return block.getReadOnlyProperty();
  }

  /** How many pixels of its rows lie above its top. */
  public double offset() {
    IndexedCell<?> first = flow().map(VirtualFlow::getFirstVisibleCell).orElse(null);
    return first == null
        ? 0
        : Math.max(0, first.getIndex() * grid.getFixedCellSize() - first.getLayoutY());
  }

  public void scrollBy(double pixels) {
    flow().ifPresent(flow -> flow.scrollPixels(pixels));
  }

  /** Chooses one cell, and takes the keyboard. */
  public void goTo(int row, int field) {
    extending = false;
    grid.requestFocus();
    grid.select(row, field);
    follow();
  }

  void type(int row, SheetField.Typed field, String text) {
    Block chosen = typedIn;
    boolean within =
        row >= chosen.top()
            && row <= chosen.bottom()
            && field.column() >= chosen.left()
            && field.column() <= chosen.right();
    fill(within ? chosen : new Block(row, field.column(), row, field.column()), text);
  }

  private void fill(Block chosen, String text) {
    editor.edit(
        sheet ->
            chosen.height() * chosen.width() == 1
                ? sheet
                    .cells()
                    .with(
                        chosen.top(),
                        sheet
                            .fields()
                            .get(chosen.left())
                            .type(sheet.cells().row(chosen.top()), text))
                : chosen.fill(sheet, new Paste(List.of(List.of(text)))));
  }

  private Optional<VirtualFlow<?>> flow() {
    return grid.getChildrenUnmodifiable().stream()
        .filter(VirtualFlow.class::isInstance)
        .findFirst()
        .map(flow -> (VirtualFlow<?>) flow);
  }

  private void follow() {
    TablePosition<?, ?> cell = grid.getFocusModel().getFocusedCell();
    int lastRow = Math.max(0, grid.getItems().size() - 1);
    int lastField = Math.max(0, grid.getColumns().size() - 1);
    int row = Math.max(0, Math.min(lastRow, cell.getRow()));
    int field = Math.max(0, Math.min(lastField, cell.getColumn()));
    if (cell.getRow() >= 0 && cell.getColumn() >= 0 && !extending) {
      anchorRow = row;
      anchorField = field;
    }
    block.set(
        Block.between(Math.min(lastRow, anchorRow), Math.min(lastField, anchorField), row, field));
  }

  private void point(MouseEvent event, boolean extend) {
    boolean onCell =
        Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent)
            .noneMatch(node -> node instanceof ScrollBar || node instanceof TextField);
    if (onCell && !grid.getItems().isEmpty() && event.isPrimaryButtonDown()) {
      extending = extend;
      if (extend) {
        grid.select(
            Math.max(
                0,
                Math.min(
                    grid.getItems().size() - 1,
                    (int) ((offset() + event.getY()) / grid.getFixedCellSize()))),
            Math.max(
                0, Math.min(grid.getColumns().size() - 1, (int) (event.getX() / cellWidth.get()))));
        event.consume();
      }
      follow();
    }
  }

  private void pressKey(KeyEvent event) {
    Block chosen = block.get();
    KeyCode key = event.getCode();
    if (grid.getEditingCell() != null || grid.getItems().isEmpty()) {
      extending = false;
      return;
    }
    if (key.isNavigationKey()) {
      extending = event.isShiftDown();
      if (!key.isArrowKey() || event.isShortcutDown()) {
        return;
      }
      grid.step(
          key == KeyCode.DOWN ? 1 : key == KeyCode.UP ? -1 : 0,
          key == KeyCode.RIGHT ? 1 : key == KeyCode.LEFT ? -1 : 0);
      follow();
    } else if (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE) {
      fill(chosen, "");
    } else if (!event.isShortcutDown() || event.isAltDown() || !command(key, chosen)) {
      return;
    }
    event.consume();
  }

  private boolean command(KeyCode key, Block chosen) {
    switch (key) {
      case C, X -> {
        editor.sheet().map(chosen::copy).ifPresent(ClipboardText::set);
        if (key == KeyCode.X) {
          fill(chosen, "");
        }
      }
      case V -> {
        String text = ClipboardText.get();
        editor.edit(sheet -> chosen.fill(sheet, Paste.of(text)));
      }
      case D -> editor.edit(sheet -> chosen.fill(sheet, Paste.of(chosen.firstRow().copy(sheet))));
      case R -> editor.edit(sheet -> chosen.fill(sheet, Paste.of(chosen.firstField().copy(sheet))));
      case A ->
          block.set(new Block(0, 0, grid.getItems().size() - 1, grid.getColumns().size() - 1));
      default -> {
        return false;
      }
    }
    return true;
  }
}
