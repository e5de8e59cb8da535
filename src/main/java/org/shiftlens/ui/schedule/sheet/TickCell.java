package org.shiftlens.ui.schedule.sheet;

import java.time.format.TextStyle;
import javafx.scene.control.CheckBox;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.shiftlens.scheduleedit.SheetField;
import org.shiftlens.scheduleedit.SheetRow;
import org.shiftlens.scheduleedit.Week;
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
          Texts.of(TickCell.class)
              .get(
                  box.isSelected() ? "ticked" : "unticked",
                  Week.nameOf(tick.day(), TextStyle.FULL)));
    }
  }
}
