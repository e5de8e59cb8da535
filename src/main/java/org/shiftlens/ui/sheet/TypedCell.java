package org.shiftlens.ui.sheet;

import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;

/** A cell to type in. Leaving it in any way but by Escape takes the text. */
final class TypedCell extends SheetCell {
  private static final double OVERLAID_WIDTH = 130;

  private record Typing(int row, SheetField.Typed field, String before, TextField input) {}

  private @Nullable Typing typing;

  TypedCell(SheetGrid grid, int fieldIndex) {
    super(grid, fieldIndex);
    if (grid.isBlank()) {
      // Matching the theme's many rules for table cells would be most of a blank grid's work.
      getStyleClass().setAll("blank-cell");
    }
  }

  @Override
  public void startEdit() {
    super.startEdit();
    SheetRow row = row();
    if (isEditing() && typing == null && row != null && field() instanceof SheetField.Typed field) {
      TextField input = newInput();
      typing = new Typing(getIndex(), field, field.shown(row), input);
      String key = grid.takeFirstKey();
      input.setText(key == null ? field.shown(row) : key);
      input.setAccessibleText(field.title());
      show();
      // Without its skin, the field would miss the keys that follow at once.
      applyCss();
      input.requestFocus();
      input.selectRange(key == null ? 0 : key.length(), input.getLength());
    }
  }

  @Override
  public void cancelEdit() {
    Typing ended = typing;
    typing = null;
    if (getGraphic() != null && getGraphic().isFocused()) {
      grid.requestFocus();
    }
    super.cancelEdit();
    show();
    if (ended != null && !ended.before().equals(ended.input().getText())) {
      grid.type(ended.row(), ended.field(), ended.input().getText());
    }
  }

  @Override
  protected void show(@Nullable SheetField field, @Nullable SheetRow row) {
    setGraphic(typing == null ? null : typing.input());
    pseudoClassStateChanged(PseudoClass.getPseudoClass("typing"), typing != null);
    String text =
        typing == null && row != null && field instanceof SheetField.Typed typed
            ? typed.shown(row).replace('\n', ' ')
            : null;
    if (grid.isBlank()) {
      setAccessibleText(text);
      setViewOrder(typing == null ? 0 : -1);
    } else {
      setText(text);
    }
  }

  /** A blank cell is narrow, so its field lies over its neighbours. */
  @Override
  protected void layoutChildren() {
    if (!grid.isBlank()) {
      super.layoutChildren();
    } else if (typing != null) {
      setClip(null);
      typing
          .input()
          .resizeRelocate(
              Math.min(0, grid.getWidth() - getLayoutX() - OVERLAID_WIDTH - 12),
              0,
              OVERLAID_WIDTH,
              getHeight());
    }
  }

  private TextField newInput() {
    TextField input = new TextField();
    input.addEventFilter(KeyEvent.KEY_PRESSED, this::pressKey);
    input
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (!focused && isEditing() && input.equals(getGraphic())) {
                cancelEdit();
              }
            });
    return input;
  }

  private void pressKey(KeyEvent event) {
    int way = event.isShiftDown() ? -1 : 1;
    switch (event.getCode()) {
      case ENTER -> leave(way, 0);
      case TAB -> leave(0, way);
      case UP -> leave(-1, 0);
      case DOWN -> leave(1, 0);
      case ESCAPE -> {
        typing = null;
        cancelEdit();
      }
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void leave(int rows, int columns) {
    cancelEdit();
    grid.step(rows, columns);
  }
}
