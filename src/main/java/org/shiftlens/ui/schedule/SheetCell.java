package org.shiftlens.ui.schedule;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import org.shiftlens.compare.week.Field;
import org.shiftlens.compare.week.Row;

/** A cell of the grid, which shows one field of the sheet as it is now. */
abstract class SheetCell extends TableCell<Integer, Integer> {
  protected final SheetGrid grid;
  private final int fieldIndex;

  /** Held here, for the editor knows it only weakly. */
  @SuppressWarnings({"FieldCanBeLocal", "UnnecessaryLambda"})
  private final ChangeListener<Object> follower = (property, old, sheet) -> show();

  SheetCell(SheetGrid grid, int fieldIndex) {
    this.grid = grid;
    this.fieldIndex = fieldIndex;
    grid.editor().sheetProperty().addListener(new WeakChangeListener<>(follower));
  }

  /** Shows the field of a row, or nothing if they are null. */
  protected abstract void show(@Nullable Field field, @Nullable Row row);

  protected final @Nullable Field field() {
    return grid.editor()
        .sheet()
        .filter(sheet -> fieldIndex < sheet.fields().size())
        .map(sheet -> sheet.fields().get(fieldIndex))
        .orElse(null);
  }

  protected final @Nullable Row row() {
    return grid.editor()
        .sheet()
        .filter(sheet -> !isEmpty() && getIndex() >= 0 && getIndex() < sheet.cells().size())
        .map(sheet -> sheet.cells().row(getIndex()))
        .orElse(null);
  }

  protected final void show() {
    Field field = field();
    Row row = row();
    pseudoClassStateChanged(
        Styles.STATE_DANGER, field != null && row != null && field.isFaulty(row));
    show(field, row);
  }

  @Override
  protected final void updateItem(@Nullable Integer item, boolean empty) {
    super.updateItem(item, empty);
    show();
  }
}
