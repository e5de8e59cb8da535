package org.shiftlens.ui.grid;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.shiftlens.query.Query;

/** Turns clicks on headers into the model's order, and shows that order on the headers. */
record SortHeaders(TableView<Integer> table, GridModel model) {

  void show(List<Query.SortKey> keys) {
    List<TableColumn<Integer, ?>> sorted = new ArrayList<>();
    for (Query.SortKey key : keys) {
      for (TableColumn<Integer, ?> column : table.getColumns()) {
        if (GridColumns.indexOf(column) >= 0 && column.getText().equals(key.column())) {
          column.setSortType(
              key.ascending() ? TableColumn.SortType.ASCENDING : TableColumn.SortType.DESCENDING);
          sorted.add(column);
        }
      }
    }
    table.getSortOrder().setAll(sorted);
  }

  /** Has the model sort as the headers now say. */
  void take() {
    List<Query.SortKey> keys =
        table.getSortOrder().stream()
            .map(
                column ->
                    new Query.SortKey(
                        column.getText(), column.getSortType() == TableColumn.SortType.ASCENDING))
            .toList();
    if (!keys.equals(model.queryProperty().get().sort())) {
      // Later, since the table view is in the middle of its own sorting.
      Platform.runLater(() -> model.refine(query -> query.withSort(keys)));
    }
  }
}
