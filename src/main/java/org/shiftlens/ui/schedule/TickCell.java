package org.shiftlens.ui.schedule;

import java.time.format.TextStyle;
import javafx.scene.control.CheckBox;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.shiftlens.compare.week.Field;
import org.shiftlens.compare.week.Row;
import org.shiftlens.compare.week.Week;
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
              && field() instanceof Field.Tick tick) {
            grid.toggle(getIndex(), tick);
          }
        });
  }

  @Override
  protected void show(@Nullable Field field, @Nullable Row row) {
    setGraphic(row == null ? null : box);
    if (row != null && field instanceof Field.Tick tick) {
      box.setSelected(tick.isSet(row));
      setAccessibleText(
          Texts.of(TickCell.class)
              .get(
                  box.isSelected() ? "ticked" : "unticked",
                  Week.nameOf(tick.day(), TextStyle.FULL)));
    }
  }
}
