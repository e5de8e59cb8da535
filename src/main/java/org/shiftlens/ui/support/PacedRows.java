package org.shiftlens.ui.support;

import java.util.function.Supplier;
import javafx.scene.control.SkinBase;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.TableRowSkin;
import javafx.util.Callback;

/**
 * Makes a table's rows, of which only the first get their cells at once. The others follow in the
 * next frames, since JavaFX would style a whole screen of new cells in one.
 */
public final class PacedRows<T> implements Callback<TableView<T>, TableRow<T>> {
  private static final int CELLS_AT_ONCE = 100;

  private final Tasks tasks;
  private final Supplier<TableRow<T>> newRow;
  private int cellsOfFrame;

  public PacedRows(Tasks tasks, Supplier<TableRow<T>> newRow) {
    this.tasks = tasks;
    this.newRow = newRow;
  }

  @Override
  public TableRow<T> call(TableView<T> table) {
    TableRow<T> row = newRow.get();
    boolean first = cellsOfFrame == 0;
    boolean waits = cellsOfFrame > CELLS_AT_ONCE;
    cellsOfFrame += 1 + table.getVisibleLeafColumns().size();
    if (first) {
      tasks.afterFrame(() -> cellsOfFrame = 0);
    }
    if (waits) {
      row.setSkin(new SkinBase<>(row) {});
      tasks.afterFrame(
          () -> {
            row.setSkin(new TableRowSkin<>(row));
            row.applyCss();
            row.requestLayout();
          });
    }
    return row;
  }
}
