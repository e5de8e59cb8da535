package org.shiftlens.ui.sheet;

import javafx.scene.control.CheckBox;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;
import org.shiftlens.text.Texts;

/** A check box that does not tick itself: the sheet keeps the truth. */
final class TickCell extends SheetCell {
  private final CheckBox box = new CheckBox();

  TickCell(SheetGrid grid, int fieldIndex) {
    super(grid, fieldIndex);
    box.setMouseTransparent(true);
    box.setFocusTraversable(false);
    setOnMouseClicked(
        event -> {
          boolean selecting = event.isShiftDown() || event.isShortcutDown();
          if (event.getButton() == MouseButton.PRIMARY
              && !selecting
              && row() != null
              && field() instanceof SheetField.Tick tick) {
            grid.toggle(getIndex(), tick);
          }
        });
  }

  @Override
  protected void show(@Nullable SheetField field, @Nullable SheetRow row) {
    setGraphic(row == null ? null : box);
    if (row != null && field instanceof SheetField.Tick tick) {
      box.setSelected(tick.isSet(row));
      setAccessibleText(
          Texts.of(TickCell.class).get(box.isSelected() ? "ticked" : "unticked", tick.name()));
    }
  }
}
