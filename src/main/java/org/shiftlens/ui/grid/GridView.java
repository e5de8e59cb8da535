package org.shiftlens.ui.grid;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.query.Query;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Services;

/** A grid for a table of any size, with a bar to search, filter and hide columns. */
public final class GridView extends BorderPane {
  private static final Texts TEXTS = Texts.of(GridView.class);

  private final Services services;
  private final GridModel model;
  private final GridTable table;
  private final HBox leading = new HBox();
  private final CustomTextField search = new CustomTextField();
  private final MenuButton filters;
  private final MenuButton columns;
  private final HBox narrowing = new HBox();
  private final Label count = Controls.label("", Styles.TEXT_MUTED);
  private final Label empty = Controls.label("", Styles.TEXT_MUTED);

  /** Columns that the user has shown or hidden, whatever a table suggests. */
  private final Map<String, Boolean> chosenVisibility = new HashMap<>();

  private List<String> minorColumns = List.of();
  private String emptyText = TEXTS.get("noRows");
  private @Nullable Table awaited;
  private RowMarks awaitedMarks = new RowMarks.None();
  private int awaitedRow = -1;

  /** The table view gets the id, and the bar's controls get it as a prefix. */
  public GridView(Services services, String id, String accessibleName) {
    this.services = services;
    this.model = new GridModel(services);
    // Before the table's own listener, so that it draws new rows with their own marks.
    model.viewProperty().addListener((property, old, view) -> takeMarks(view));
    this.table = new GridTable(services, model);
    table.setId(id);
    table.setAccessibleText(accessibleName);
    table.setPlaceholder(empty);
    table.setOnColumnsMade(this::arrangeColumns);
    table.setContextMenu(
        new ContextMenu(
            Controls.menuItem(id + "-copy", TEXTS.get("copy"), table::copy),
            Controls.menuItem(id + "-select-all", TEXTS.get("selectAll"), table::selectAllRows)));
    Controls.prompting(search, id + "-search", TEXTS.get("search"));
    filters = menu(id, "filter", Feather.FILTER);
    columns = menu(id, "columns", Feather.COLUMNS);
    count.setId(id + "-count");
    setTop(new VBox(bar(), narrowingBar(id)));
    setCenter(table);
    setRight(table.scrollBar());
    model.viewProperty().addListener((property, old, view) -> viewChanged(view));
    model
        .queryProperty()
        .addListener(
            (property, old, query) -> {
              if (!query.search().equals(search.getText())) {
                search.setText(query.search());
              }
            });
  }

  public GridModel model() {
    return model;
  }

  /** The left of the bar, for the caller's own controls. */
  public ObservableList<Node> leading() {
    return leading.getChildren();
  }

  /** The bar that shows while rows are filtered, for the caller's totals of them. */
  public void addToNarrowingBar(Node node) {
    narrowing.getChildren().set(1, node);
  }

  /** What a table without rows says. */
  public void setEmptyText(String text) {
    emptyText = text;
  }

  /** Shows a table with all its columns and no marks; for null, none. */
  public void show(@Nullable Table shown) {
    show(shown == null ? GridModel.NO_ROWS : shown, new RowMarks.None(), List.of());
  }

  /** Shows a table; its {@code minorColumns} start hidden. */
  public void show(Table shown, RowMarks marks, List<String> minorColumns) {
    if (shown != awaited) {
      this.awaited = shown;
      this.awaitedMarks = marks;
      this.minorColumns = minorColumns;
      this.awaitedRow = -1;
      model.show(shown);
    }
  }

  /** The table's row under the cursor, or -1. */
  public ReadOnlyIntegerProperty currentRowProperty() {
    return table.currentRowProperty();
  }

  /** Selects a row of the table, lifting any filter that hides it; -1 selects nothing. */
  public void select(int row) {
    int position = row < 0 ? -1 : model.view().positionOf(row);
    if (row >= 0 && (position < 0 || model.view().table() != awaited)) {
      awaitedRow = row;
      model.refine(Query::withoutNarrowing);
    } else {
      table.goTo(position);
    }
  }

  public void focusSearch() {
    search.requestFocus();
  }

  public void copy() {
    table.copy();
  }

  public void selectAll() {
    table.requestFocus();
    table.selectAllRows();
  }

  private Node bar() {
    search.setLeft(new FontIcon(Feather.SEARCH));

    search.getStyleClass().addAll(Styles.SMALL, "search");
    search
        .textProperty()
        .addListener(
            (property, old, text) -> {
              if (!text.equals(model.queryProperty().get().search())) {
                model.refine(query -> query.withSearch(text));
              }
            });
    search.setOnAction(event -> table.requestFocus());
    leading.getStyleClass().add("leading");
    leading.setMinWidth(0);
    HBox.setHgrow(leading, Priority.ALWAYS);
    HBox bar = new HBox(leading, search, filters, columns);
    bar.getStyleClass().add("grid-bar");
    return bar;
  }

  private Node narrowingBar(String id) {
    Button clear =
        Controls.button(
            id + "-show-all",
            TEXTS.get("showAll"),
            Feather.X,
            () -> model.refine(Query::withoutNarrowing),
            Styles.SMALL,
            Styles.FLAT);
    count.setMinWidth(USE_PREF_SIZE);
    narrowing.getChildren().addAll(count, Controls.spacer(), clear);
    narrowing.getStyleClass().addAll("grid-bar", "narrowing");
    return Controls.shownWhen(narrowing, model.viewProperty().map(view -> view.query().narrows()));
  }

  private void takeMarks(GridModel.View view) {
    if (view.table() == awaited) {
      table.setMarks(awaitedMarks);
    }
  }

  private void viewChanged(GridModel.View view) {
    Set<String> filtered = view.query().filters().keySet();
    String rows = TEXTS.get("shownRows", view.size(), view.table().rowCount());
    count.setText(
        filtered.isEmpty() ? rows : TEXTS.get("filteredBy", rows, String.join(", ", filtered)));
    empty.setText(view.isFiltered() ? TEXTS.get("noMatch") : emptyText);
    if (awaitedRow >= 0) {
      table.goTo(view.positionOf(awaitedRow));
      awaitedRow = -1;
    }
  }

  private void arrangeColumns() {
    filters.getItems().clear();
    columns.getItems().clear();
    for (TableColumn<Integer, ?> column : table.dataColumns()) {
      String name = column.getText();
      Runnable filter =
          () -> new FilterEditor(services, model, GridColumns.indexOf(column)).showAt(filters);
      Runnable toggle =
          () -> {
            chosenVisibility.put(name, !column.isVisible());
            showColumns();
          };
      filters
          .getItems()
          .add(Controls.menuItem("filter-by-" + GridColumns.indexOf(column), name, filter));
      CustomMenuItem item = Controls.tickItem(name, toggle);
      ((CheckBox) item.getContent()).selectedProperty().bind(column.visibleProperty());
      columns.getItems().add(item);
      column.setContextMenu(
          new ContextMenu(
              Controls.menuItem("column-filter", TEXTS.get("filterColumn"), filter),
              Controls.menuItem("column-hide", TEXTS.get("hideColumn"), toggle)));
    }
    showColumns();
  }

  private void showColumns() {
    List<TableColumn<Integer, ?>> all = table.dataColumns();
    all.forEach(
        column ->
            column.setVisible(
                chosenVisibility.getOrDefault(
                    column.getText(), !minorColumns.contains(column.getText()))));
    long shown = all.stream().filter(TableColumn::isVisible).count();
    columns.setText(
        shown == all.size() ? TEXTS.get("columns") : TEXTS.get("someColumns", shown, all.size()));
  }

  private static MenuButton menu(String id, String key, Ikon icon) {
    MenuButton button = Controls.menu(id + "-" + key, TEXTS.get(key), icon, List.of());
    button.getStyleClass().addAll(Tweaks.NO_ARROW, "quiet");
    return Controls.named(button, TEXTS.get(key + ".name"));
  }
}
