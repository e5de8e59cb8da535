package org.shiftlens.ui.schedule;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.shiftlens.compare.week.Field;
import org.shiftlens.compare.week.Row;
import org.shiftlens.compare.week.Sheet;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;

/** A sheet as a grid that is edited as a spreadsheet is: go to a cell and type. */
final class SheetGrid extends TableView<Integer> {
  private static final double ROW_HEIGHT = 26;

  private final SheetEditor<? extends Sheet> editor;
  private List<String> titles = List.of();
  private @Nullable String firstKey;

  SheetGrid(SheetEditor<? extends Sheet> editor) {
    this.editor = editor;
    setId("sheet-" + editor.slot());
    setAccessibleText(editor.slot().label());
    setAccessibleHelp(Texts.of(SheetGrid.class).get("grid.keys"));
    getStyleClass().addAll("sheet-grid", Styles.BORDERED, Styles.DENSE);
    setRowFactory(same -> new CurrentRow(editor.rowProperty()));
    setEditable(true);
    setFixedCellSize(ROW_HEIGHT);
    setMinHeight(0);
    getSelectionModel().setCellSelectionEnabled(true);
    getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    editor.sheetProperty().addListener((property, old, sheet) -> follow());
    editor.rowProperty().addListener((property, old, row) -> goTo(row.intValue()));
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

  SheetEditor<? extends Sheet> editor() {
    return editor;
  }

  /** The rows that have a selected cell, or else the one that the user is at. */
  SortedSet<Integer> selectedRows() {
    SortedSet<Integer> rows = new TreeSet<>();
    for (TablePosition<?, ?> cell : getSelectionModel().getSelectedCells()) {
      rows.add(cell.getRow());
    }
    rows.add(editor.rowProperty().get());
    return rows.subSet(0, getItems().size());
  }

  /** The key that began the typing in a cell, once; null if it began otherwise. */
  @Nullable String takeFirstKey() {
    String key = firstKey;
    firstKey = null;
    return key;
  }

  /** Goes on from the cell that was typed in, as far as the grid reaches. */
  void step(int rows, int columns) {
    TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
    int row = Math.max(0, Math.min(getItems().size() - 1, cell.getRow() + rows));
    select(row, Math.max(0, Math.min(getColumns().size() - 1, cell.getColumn() + columns)));
  }

  /** Items and columns change only if they must, so that typing in the next cell goes on. */
  private void follow() {
    List<Field> fields = editor.sheet().map(Sheet::fields).orElse(List.of());
    List<String> shapes =
        fields.stream()
            .map(field -> (field instanceof Field.Typed typed ? typed.kind() : "") + field.title())
            .toList();
    if (!shapes.equals(titles)) {
      titles = shapes;
      getColumns()
          .setAll(
              IntStream.range(0, fields.size())
                  .mapToObj(index -> column(fields.get(index), index))
                  .toList());
    }
    int count = editor.sheet().map(sheet -> sheet.cells().size()).orElse(0);
    if (count < getItems().size()) {
      getSelectionModel().clearSelection();
      getItems().remove(count, getItems().size());
    } else {
      getItems().addAll(IntStream.range(getItems().size(), count).boxed().toList());
    }
    goTo(editor.rowProperty().get());
  }

  private TableColumn<Integer, Integer> column(Field field, int index) {
    TableColumn<Integer, Integer> column = new TableColumn<>(field.title());
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    if (field instanceof Field.Typed typed) {
      column.setCellFactory(same -> new TypedCell(this, index));
      column.setPrefWidth(
          switch (typed.kind()) {
            case TEXT -> editor.slot() == Slot.HOLIDAYS && index == 2 ? 280 : 170;
            case TIME -> 80;
            case DATE -> 130;
          });
    } else {
      column.setCellFactory(same -> new TickCell(this, index));
      column.setEditable(false);
      column.setPrefWidth(field.title().length() > 4 ? 72 : 52);
      column.getStyleClass().add("ticks");
    }
    return column;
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

  private void select(int row, int column) {
    getSelectionModel().clearAndSelect(row, getColumns().get(column));
    if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
      flow.layout();
      flow.scrollTo(row);
    } else {
      scrollTo(row);
    }
  }

  private Optional<Field> focusedField() {
    TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
    return editor
        .sheet()
        .filter(sheet -> getEditingCell() == null && cell.getRow() >= 0 && cell.getColumn() >= 0)
        .map(sheet -> sheet.fields().get(cell.getColumn()));
  }

  private void pressKey(KeyEvent event) {
    Field field = focusedField().orElse(null);
    int row = getFocusModel().getFocusedIndex();
    if (field instanceof Field.Tick tick
        && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.X)) {
      toggle(row, tick);
      event.consume();
    } else if (field instanceof Field.Typed typed
        && event.getCode() == KeyCode.DELETE
        && !event.isShortcutDown()) {
      type(row, typed, "");
      event.consume();
    }
  }

  private void typeKey(KeyEvent event) {
    String key = event.getCharacter();
    boolean command = event.isShortcutDown() != event.isAltDown();
    if (focusedField().orElse(null) instanceof Field.Typed
        && !command
        && !key.isBlank()
        && !Character.isISOControl(key.charAt(0))) {
      TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
      firstKey = key;
      edit(cell.getRow(), getColumns().get(cell.getColumn()));
      event.consume();
    }
  }

  void toggle(int row, Field.Tick tick) {
    change(row, cells -> tick.set(cells, !tick.isSet(cells)));
  }

  void type(int row, Field.Typed field, String text) {
    change(row, cells -> field.type(cells, text));
  }

  private void change(int row, UnaryOperator<Row> change) {
    editor.edit(
        sheet ->
            row < sheet.cells().size()
                ? sheet.cells().with(row, change.apply(sheet.cells().row(row)))
                : sheet.cells());
  }

  /** Marks the whole row that the user is at, which the week view marks too. */
  private static final class CurrentRow extends TableRow<Integer> {
    private final BooleanBinding current;

    CurrentRow(IntegerProperty row) {
      current = indexProperty().isEqualTo(row);
      current.addListener((property, was, now) -> mark());
      mark();
    }

    private void mark() {
      pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), current.get());
    }
  }
}
