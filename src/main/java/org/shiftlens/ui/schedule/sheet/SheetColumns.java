package org.shiftlens.ui.schedule.sheet;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;
import org.shiftlens.scheduleedit.SheetField;
import org.shiftlens.settings.Slot;

/** Gives a grid a column for each field of its sheet. */
final class SheetColumns {
  private final SheetGrid grid;
  private List<String> shown = List.of();

  SheetColumns(SheetGrid grid) {
    this.grid = grid;
  }

  /** Keeps the columns while their titles and kinds stay, as new ones would end the typing. */
  void follow(List<SheetField> fields) {
    List<String> shapes =
        fields.stream()
            .map(
                field ->
                    (field instanceof SheetField.Typed typed ? typed.kind() : "") + field.title())
            .toList();
    if (!shapes.equals(shown)) {
      shown = shapes;
      grid.getColumns()
          .setAll(
              IntStream.range(0, fields.size())
                  .mapToObj(index -> column(fields.get(index), index))
                  .toList());
    }
  }

  private TableColumn<Integer, Integer> column(SheetField field, int index) {
    TableColumn<Integer, Integer> column = new TableColumn<>(field.title());
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    if (field instanceof SheetField.Typed typed) {
      column.setCellFactory(same -> new TypedCell(grid, index));
      column.setPrefWidth(
          switch (typed.kind()) {
            case TEXT -> grid.editor().slot() == Slot.HOLIDAYS && index == 2 ? 280 : 170;
            case TIME, HOURS -> Math.max(72, 8 * field.title().length() + 30);
            case DATE, HOLIDAY -> 130;
          });
    } else {
      column.setCellFactory(same -> new TickCell(grid, index));
      column.setEditable(false);
      column.setPrefWidth(field.title().length() > 4 ? 72 : 52);
      column.getStyleClass().add("ticks");
    }
    return column;
  }
}
