package org.shiftlens.ui.grid;

import java.text.DecimalFormatSymbols;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Column;
import org.shiftlens.table.Content;
import org.shiftlens.table.NumberColumn;
import org.shiftlens.table.SelectedColumn;
import org.shiftlens.table.Table;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;
import org.shiftlens.timeline.Shade;
import org.shiftlens.ui.support.Services;
import org.shiftlens.ui.support.Swatches;

/** Makes the columns of a grid. Their cells look their text up as they are shown. */
final class GridColumns {
  private static final Texts TEXTS = Texts.of(GridColumns.class);
  private static final Font FONT = Font.font(12);
  private static final int SAMPLED_ROWS = 40;
  private static final double PADDING = 15;
  private static final double WIDEST = 520;

  private final Services services;
  private final GridModel model;
  private final Set<RowCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
  private final Text ruler = new Text();

  GridColumns(Services services, GridModel model) {
    this.services = services;
    this.model = model;
  }

  /** The index of the table's column that it shows, or -1 for the column of marks. */
  static int indexOf(TableColumn<Integer, ?> column) {
    return column.getUserData() instanceof Integer index ? index : -1;
  }

  TableColumn<Integer, Integer> ofData(int index) {
    Table table = model.view().table();
    Content content = Content.of(table.column(index));
    boolean figures = content == Content.NUMBER || content == Content.DURATION;
    TableColumn<Integer, Integer> column =
        column(
            table.name(index),
            (cell, row) ->
                cell.setText(index < model.view().table().columnCount() ? textOf(row, index) : ""));
    column.setUserData(index);
    column.getStyleClass().add(figures ? "figures" : "words");
    fit(column);
    return column;
  }

  TableColumn<Integer, Integer> ofRowNumbers() {
    TableColumn<Integer, Integer> column =
        column(
            TEXTS.get("row"),
            (cell, row) ->
                cell.setText(Integer.toString(model.view().table().origins().of(row).row())));
    column.getStyleClass().addAll("figures", "row-number");
    return fixed(
        column, PADDING + widthOf(Math.max(1000, model.view().table().rowCount()) + "0", FONT));
  }

  TableColumn<Integer, Integer> ofShades(IntFunction<Optional<Shade>> shadeOfRow) {
    TableColumn<Integer, Integer> column =
        column(
            "",
            (cell, row) -> {
              Shade shade = shadeOfRow.apply(row).orElse(null);
              if (shade != cell.getUserData() || cell.getGraphic() == null) {
                cell.setUserData(shade);
                cell.setGraphic(shade == null ? null : Swatches.of(shade, services.theme()));
                cell.setAccessibleText(shade == null ? "" : shade.label());
              }
            });
    column.getStyleClass().add("mark");
    return fixed(column, 26);
  }

  /** From rows spread over the table, since measuring all of them would take minutes. */
  void fit(TableColumn<Integer, ?> column) {
    GridModel.View view = model.view();
    int index = indexOf(column);
    double widest =
        IntStream.range(0, Math.min(SAMPLED_ROWS, view.size()))
            .mapToObj(
                i ->
                    textOf(
                        view.rowAt(
                            view.size() <= SAMPLED_ROWS
                                ? i
                                : (int) ((long) i * view.size() / SAMPLED_ROWS)),
                        index))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .limit(3)
            .mapToDouble(text -> widthOf(text, FONT))
            .max()
            .orElse(0);
    double header =
        widthOf(column.getText(), Font.font(FONT.getFamily(), FontWeight.BOLD, FONT.getSize()));
    column.setPrefWidth(Math.ceil(Math.min(WIDEST, Math.max(widest, header) + PADDING)));
  }

  private String textOf(int row, int index) {
    Column column = model.view().table().column(index);
    String text = services.show(column.cell(row)).replace('\n', ' ');
    return isComputed(column)
        ? text.replace(
            '.', DecimalFormatSymbols.getInstance(Language.locale()).getDecimalSeparator())
        : text;
  }

  /** A source's numbers keep their own spelling. */
  private static boolean isComputed(Column column) {
    return column instanceof SelectedColumn view
        ? isComputed(view.source())
        : column instanceof NumberColumn;
  }

  private double widthOf(String text, Font font) {
    ruler.setFont(font);
    ruler.setText(text.length() > 120 ? text.substring(0, 120) : text);
    return ruler.getLayoutBounds().getWidth();
  }

  private static TableColumn<Integer, Integer> fixed(
      TableColumn<Integer, Integer> column, double width) {
    column.setPrefWidth(Math.ceil(width));
    column.setResizable(false);
    column.setSortable(false);
    column.setReorderable(false);
    return column;
  }

  private TableColumn<Integer, Integer> column(
      String title, ObjIntConsumer<TableCell<Integer, Integer>> showRow) {
    TableColumn<Integer, Integer> column = new TableColumn<>(title);
    column.setCellValueFactory(features -> new ReadOnlyObjectWrapper<>(features.getValue()));
    column.setCellFactory(same -> new RowCell(showRow));
    return column;
  }

  /** Far cheaper than the table view's own refresh, which makes every cell anew. */
  void showCellsAgain() {
    cells.forEach(RowCell::show);
  }

  private final class RowCell extends TableCell<Integer, Integer> {
    private final ObjIntConsumer<TableCell<Integer, Integer>> showRow;

    RowCell(ObjIntConsumer<TableCell<Integer, Integer>> showRow) {
      this.showRow = showRow;
      cells.add(this);
    }

    @Override
    protected void updateItem(@Nullable Integer position, boolean empty) {
      super.updateItem(position, empty);
      show();
    }

    void show() {
      Integer position = isEmpty() ? null : getItem();
      if (position == null || position >= model.view().size()) {
        setText(null);
        setGraphic(null);
      } else {
        showRow.accept(this, model.view().rowAt(position));
      }
    }
  }
}
