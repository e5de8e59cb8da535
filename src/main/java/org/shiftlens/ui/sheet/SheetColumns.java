package org.shiftlens.ui.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.sheets.SheetRow;

/** Gives a grid a column for each field of its sheet. */
final class SheetColumns {
  private static final int ROWS_MEASURED = 200;
  private static final double WIDEST = 280;
  private static final double LETTER = 6.5;
  private static final double PADDING = 20;

  private final SheetGrid grid;
  private List<String> shown = List.of();

  SheetColumns(SheetGrid grid) {
    this.grid = grid;
  }

  /** Keeps the columns while their titles and kinds stay, as new ones would end the typing. */
  void follow(List<SheetField> fields, List<SheetRow> rows) {
    List<String> shapes = fields.stream().map(this::shapeOf).toList();
    List<TableColumn<Integer, ?>> columns = grid.getColumns();
    int kept = 0;
    while (kept < Math.min(shapes.size(), shown.size())
        && shapes.get(kept).equals(shown.get(kept))) {
      columns.get(kept).setText(fields.get(kept).title());
      kept++;
    }
    if (!shapes.equals(shown)) {
      shown = shapes;
      grid.getColumns()
          .setAll(
              Stream.concat(
                      columns.stream().limit(kept),
                      IntStream.range(kept, fields.size())
                          .mapToObj(index -> column(fields.get(index), index, rows)))
                  .toList());
    }
  }

  /** All that decides how a column looks. Blank ones look alike. */
  private String shapeOf(SheetField field) {
    return grid.isBlank()
        ? ""
        : (field instanceof SheetField.Typed typed ? typed.format().length() : "") + field.title();
  }

  private TableColumn<Integer, Integer> column(SheetField field, int index, List<SheetRow> rows) {
    TableColumn<Integer, Integer> column = new TableColumn<>(field.title());
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    if (field instanceof SheetField.Typed typed) {
      column.setCellFactory(same -> new TypedCell(grid, index));
      String longest =
          rows.stream()
              .limit(ROWS_MEASURED)
              .map(typed::shown)
              .max(Comparator.comparingInt(String::length))
              .orElse("");
      double text =
          Math.max(
              LETTER * typed.format().length(),
              Math.min(WIDEST, widthOf(longest, FontWeight.NORMAL)));
      column.setPrefWidth(PADDING + Math.max(text, widthOf(field.title(), FontWeight.BOLD)));
      if (typed.format().isFigure()) {
        column.getStyleClass().add("figures");
      }
    } else {
      column.setCellFactory(same -> new TickCell(grid, index));
      column.setEditable(false);
      column.setPrefWidth(field.title().length() > 4 ? 72 : 52);
      column.getStyleClass().add("ticks");
    }
    return column;
  }

  private static double widthOf(String text, FontWeight weight) {
    Text ruler = new Text(text);
    ruler.setFont(Font.font("System", weight, 12));
    return ruler.getLayoutBounds().getWidth();
  }
}
