package org.shiftlens.ui.sheet;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;

/** A cell of the grid, which shows one field of the sheet as it is now. */
public abstract class SheetCell extends TableCell<Integer, Integer> {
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
  protected abstract void show(@Nullable SheetField field, @Nullable SheetRow row);

  protected final @Nullable SheetField field() {
    return grid.editor()
        .sheet()
        .filter(sheet -> fieldIndex < sheet.fields().size())
        .map(sheet -> sheet.fields().get(fieldIndex))
        .orElse(null);
  }

  protected final @Nullable SheetRow row() {
    return grid.editor()
        .sheet()
        .filter(sheet -> !isEmpty() && getIndex() >= 0 && getIndex() < sheet.cells().size())
        .map(sheet -> sheet.cells().row(getIndex()))
        .orElse(null);
  }

  protected final void show() {
    SheetField field = field();
    SheetRow row = row();
    String fault = field == null || row == null ? null : field.fault(row).orElse(null);
    pseudoClassStateChanged(Styles.STATE_DANGER, fault != null);
    setTooltip(fault == null ? null : new Tooltip(fault));
    setAccessibleHelp(fault);
    show(field, row);
  }

  @Override
  protected final void updateItem(@Nullable Integer item, boolean empty) {
    super.updateItem(item, empty);
    show();
  }
}
