package org.shiftlens.ui.sheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Paste;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.ClipboardText;
import org.shiftlens.ui.support.PacedRows;

/** A sheet as a grid that is edited as a spreadsheet is: go to a cell and type. */
public final class SheetGrid extends TableView<Integer> {
  private static final double ROW_HEIGHT = 26;
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
  private static final KeyCombination PASTE = KeyCombination.valueOf("Shortcut+V");

  private final SheetEditor<? extends EditableSheet> editor;
  private final ObjectProperty<RowRange> range = new SimpleObjectProperty<>(RowRange.of(-1));
  private final SheetColumns columns = new SheetColumns(this);
  private @Nullable String firstKey;
  private boolean extending;
  private final @Nullable BlockGrid blocks;

  SheetGrid(SheetEditor<? extends EditableSheet> editor) {
    this(editor, null);
  }

  /** Within a {@link BlockGrid}, its cells are blank and what is typed goes to that. */
  SheetGrid(SheetEditor<? extends EditableSheet> editor, @Nullable BlockGrid blocks) {
    this.blocks = blocks;
    this.editor = editor;
    setId("sheet-" + editor.slot());
    setAccessibleText(editor.slot().label());
    setAccessibleHelp(Texts.of(SheetGrid.class).get("grid.keys"));
    getStyleClass().addAll("sheet-grid", Styles.BORDERED, Styles.DENSE);
    setRowFactory(new PacedRows<>(editor.tasks(), () -> new MarkedRow(range)));
    setEditable(true);
    setFixedCellSize(ROW_HEIGHT);
    setMinHeight(0);
    getSelectionModel().setCellSelectionEnabled(true);

    editor.sheetProperty().addListener((property, old, sheet) -> follow());
    editor
        .rowProperty()
        .addListener(
            (property, old, row) -> {
              range.set(
                  extending && isFocusWithin()
                      ? range.get().extendedTo(row.intValue())
                      : RowRange.of(row.intValue()));
              goTo(row.intValue());
            });
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> begin(event.isShiftDown()));
    getFocusModel()
        .focusedCellProperty()
        .addListener(
            (ChangeListener<Object>)
                (property, old, focused) -> {
                  TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
                  if (isFocusWithin() && cell.getRow() >= 0 && cell.getColumn() >= 0) {
                    editor.rowProperty().set(cell.getRow());
                  }
                });
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressKey);
    addEventHandler(KeyEvent.KEY_TYPED, this::typeKey);
    follow();
  }

  public SheetEditor<? extends EditableSheet> editor() {
    return editor;
  }

  SortedSet<Integer> selectedRows() {
    return IntStream.range(0, getItems().size())
        .filter(range.get()::contains)
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Pastes from the chosen cell on, or below the last row, as one step that can be undone. */
  void paste(boolean asNewRows) {
    String text = ClipboardText.get();
    SortedSet<Integer> rows = selectedRows();
    int column = getFocusModel().getFocusedCell().getColumn();
    if (asNewRows || rows.isEmpty()) {
      editor.edit(sheet -> Paste.of(text).below(sheet), getItems().size());
    } else {
      editor.edit(sheet -> Paste.of(text).into(sheet, rows.first(), rows.size(), column));
    }
  }

  /** Copies the chosen cell, or the whole of several rows. */
  private void copy(SheetField field) {
    SortedSet<Integer> rows = selectedRows();
    editor
        .sheet()
        .map(sheet -> Paste.copyOf(sheet, rows, rows.size() > 1 ? sheet.fields() : List.of(field)))
        .ifPresent(ClipboardText::set);
  }

  /** Goes to the first faulty cell. */
  void showFault(EditableSheet sheet) {
    sheet
        .faultyRow()
        .ifPresent(
            row -> {
              requestFocus();
              begin(false);
              List<SheetField> fields = sheet.fields();
              IntStream.range(0, fields.size())
                  .filter(column -> fields.get(column).isFaulty(sheet.cells().row(row)))
                  .findFirst()
                  .ifPresent(
                      column -> {
                        select(row, column);
                        showColumn(column);
                      });
              editor.rowProperty().set(row);
            });
  }

  /** The key that began the typing in a cell, once; null if it began otherwise. */
  @Nullable String takeFirstKey() {
    String key = firstKey;
    firstKey = null;
    return key;
  }

  /** Goes on from the cell that was typed in, as far as the grid reaches. */
  void step(int down, int across) {
    begin(false);
    TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
    int row = Math.max(0, Math.min(getItems().size() - 1, cell.getRow() + down));
    int column = Math.max(0, Math.min(getColumns().size() - 1, cell.getColumn() + across));
    select(row, column);
    showColumn(column);
  }

  /** Items change only if they must, so that typing in the next cell goes on. */
  private void follow() {
    begin(false);
    columns.follow(
        editor.sheet().map(EditableSheet::fields).orElse(List.of()),
        editor.sheet().map(sheet -> sheet.cells().rows()).orElse(List.of()));
    int count = editor.sheet().map(sheet -> sheet.cells().size()).orElse(0);
    if (count < getItems().size()) {
      getSelectionModel().clearSelection();
      getItems().remove(count, getItems().size());
    } else {
      getItems().addAll(IntStream.range(getItems().size(), count).boxed().toList());
    }
    goTo(editor.rowProperty().get());
  }

  private void goTo(int row) {
    TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
    if (row < 0 || row >= getItems().size()) {
      getSelectionModel().clearSelection();
    } else if (cell.getRow() != row
        || cell.getColumn() < 0
        || (getSelectionModel().isEmpty() && !isFocusWithin())) {
      select(row, Math.max(0, cell.getColumn()));
    }
  }

  void select(int row, int column) {
    getSelectionModel().clearAndSelect(row, getColumns().get(column));
    if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
      flow.layout();
      flow.scrollTo(row);
    } else {
      scrollTo(row);
    }
  }

  /** Scrolls sideways just as far as is needed. */
  private void showColumn(int column) {
    lookupAll(".scroll-bar").stream()
        .map(ScrollBar.class::cast)
        .filter(bar -> bar.isVisible() && bar.getOrientation() == Orientation.HORIZONTAL)
        .forEach(
            bar -> {
              double left =
                  getColumns().stream().limit(column).mapToDouble(TableColumn::getWidth).sum();
              double least = left + getColumns().get(column).getWidth() - bar.getWidth();
              bar.setValue(Math.min(bar.getMax(), Math.min(left, Math.max(least, bar.getValue()))));
            });
  }

  private Optional<SheetField> focusedField() {
    TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
    return editor
        .sheet()
        .filter(sheet -> getEditingCell() == null && cell.getRow() >= 0 && cell.getColumn() >= 0)
        .map(sheet -> sheet.fields().get(cell.getColumn()));
  }

  private void pressKey(KeyEvent event) {
    SheetField field = focusedField().orElse(null);
    int row = getFocusModel().getFocusedIndex();
    if (event.getCode().isNavigationKey()) {
      begin(event.isShiftDown() && getEditingCell() == null);
    } else if (getEditingCell() == null && PASTE.match(event)) {
      paste(field == null);
      event.consume();
    } else if (field != null && COPY.match(event)) {
      copy(field);
      event.consume();
    } else if (field != null
        && event.getCode() == KeyCode.A
        && event.isShortcutDown()
        && !event.isAltDown()) {
      range.set(new RowRange(0, getItems().size() - 1));
      event.consume();
    } else if (field instanceof SheetField.Tick tick
        && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.X)) {
      toggle(row, tick);
      event.consume();
    } else if (field instanceof SheetField.Typed typed
        && event.getCode() == KeyCode.DELETE
        && !event.isShortcutDown()) {
      type(row, typed, "");
      event.consume();
    } else if (field != null && event.getCode() == KeyCode.SPACE) {
      // Meant for a check box, it would replace a name or a time with a blank.
      event.consume();
    }
  }

  private void typeKey(KeyEvent event) {
    String key = event.getCharacter();
    boolean command = event.isShortcutDown() != event.isAltDown();
    if (focusedField().orElse(null) instanceof SheetField.Typed
        && !command
        && !key.isBlank()
        && !Character.isISOControl(key.charAt(0))) {
      TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
      firstKey = key;
      edit(cell.getRow(), getColumns().get(cell.getColumn()));
      event.consume();
    }
  }

  void toggle(int row, SheetField.Tick tick) {
    change(row, cells -> tick.set(cells, !tick.isSet(cells)));
  }

  public void type(int row, SheetField.Typed field, String text) {
    if (blocks != null) {
      blocks.type(row, field, text);
    } else {
      change(row, cells -> field.type(cells, text));
    }
  }

  boolean isBlank() {
    return blocks != null;
  }

  private void change(int row, UnaryOperator<SheetRow> change) {
    editor.edit(
        sheet ->
            row < sheet.cells().size()
                ? sheet.cells().with(row, change.apply(sheet.cells().row(row)))
                : sheet.cells());
  }

  /** A press or a key that moves on either extends the selected rows or starts afresh. */
  private void begin(boolean extend) {
    extending = extend;
    if (!extend) {
      range.set(RowRange.of(editor.rowProperty().get()));
    }
  }
}
