package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Recipe;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.ui.support.Controls;

/** The drop-down lists that say how a source is read: its layout, and each column's type. */
final class ImportFields {
  private static final Texts TEXTS = Texts.of(ImportFields.class);
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8",
          "windows-1252",
          "UTF-16LE",
          "UTF-16BE",
          "ISO-8859-15",
          "windows-1250",
          "windows-1251",
          "windows-1253",
          "windows-1254",
          "windows-1257",
          "IBM850",
          "x-MacRoman");
  private static final int HEADER_ROWS_OFFERED = 30;

  private final HBox choices = new HBox(12);
  private final GridPane types = new GridPane();
  private final Consumer<UnaryOperator<ImportChoices>> changed;

  ImportFields(Consumer<UnaryOperator<ImportChoices>> changed) {
    this.changed = changed;
    types.setHgap(8);
    types.setVgap(4);
  }

  HBox layout() {
    return choices;
  }

  GridPane types() {
    return types;
  }

  void show(Imported imported) {
    showChoices(imported);
    if (!imported.layout().isReshaped()) {
      showTypes(imported);
    }
  }

  /** A part that the file leaves open shows no value, so that the user must give one. */
  private void showChoices(Imported imported) {
    ImportChoices used = imported.used();
    Predicate<Imported.Topic> open =
        topic -> imported.questions().stream().anyMatch(question -> question.topic() == topic);
    choices.getChildren().clear();
    if (!imported.sheets().isEmpty()) {
      add(
          "sheet",
          imported.sheets(),
          name -> name,
          open.test(Imported.Topic.SHEET) ? null : used.sheet(),
          (chosen, sheet) -> ImportChoices.AUTOMATIC.withSheet(sheet));
    }
    if (used.headerRow() != null && !imported.layout().isReshaped()) {
      add(
          "headerRow",
          IntStream.rangeClosed(0, Math.max(HEADER_ROWS_OFFERED, used.headerRow()))
              .boxed()
              .toList(),
          row -> row == ImportChoices.NO_HEADER ? TEXTS.get("import.noHeader") : row.toString(),
          open.test(Imported.Topic.HEADER_ROW) ? null : used.headerRow(),
          (chosen, row) -> withLayout(chosen, row, chosen.separator(), chosen.encoding()));
    }
    if (used.separator() != null) {
      add(
          "separator",
          List.of(',', ';', '\t', '|'),
          separator ->
              ",;\t|".indexOf(separator) < 0
                  ? separator.toString()
                  : TEXTS.get("import.separator." + (int) separator),
          open.test(Imported.Topic.SEPARATOR) ? null : used.separator(),
          (chosen, separator) ->
              withLayout(chosen, chosen.headerRow(), separator, chosen.encoding()));
    }
    if (used.encoding() != null) {
      add(
          "encoding",
          ENCODINGS,
          name -> name,
          used.encoding(),
          (chosen, encoding) ->
              withLayout(chosen, chosen.headerRow(), chosen.separator(), encoding));
    }
    if (imported.layout().isReshaped()
        && used.dateOrder() == null
        && !open.test(Imported.Topic.DATE_ORDER)) {
      return;
    }
    add(
            "dateOrder",
            List.of(DateOrder.values()),
            TEXTS::of,
            open.test(Imported.Topic.DATE_ORDER) ? null : used.dateOrder(),
            ImportChoices::withDateOrder)
        .setPromptText(
            TEXTS.get(open.test(Imported.Topic.DATE_ORDER) ? "import.choose" : "import.notNeeded"));
  }

  private void showTypes(Imported imported) {
    types.getChildren().clear();
    for (String name : imported.table().names()) {
      ColumnRef column = new ColumnRef(name);
      ComboBox<ColumnType> type =
          box(
              "import-type-" + types.getRowCount(),
              name,
              List.of(ColumnType.values()),
              ColumnType::label,
              imported.used().columnTypes().get(column),
              (chosen, picked) -> withType(chosen, column, picked));
      type.getStyleClass().add(Styles.SMALL);
      Label label = Controls.label(name);
      label.setPrefWidth(100);
      type.setPrefWidth(150);
      types.addRow(types.getRowCount(), label, type);
    }
  }

  /** Another layout gives other columns, so the types chosen for the old ones are dropped. */
  private static ImportChoices withLayout(
      ImportChoices chosen,
      @Nullable Integer headerRow,
      @Nullable Character separator,
      @Nullable String encoding) {
    return new ImportChoices(
        chosen.sheet(),
        headerRow,
        separator,
        encoding,
        chosen.dateOrder(),
        Map.of(),
        chosen.month(),
        chosen.recipe(),
        false);
  }

  private static ImportChoices withType(ImportChoices chosen, ColumnRef column, ColumnType type) {
    Map<ColumnRef, ColumnType> all = new HashMap<>(chosen.columnTypes());
    all.put(column, type);
    return new ImportChoices(
        chosen.sheet(),
        chosen.headerRow(),
        chosen.separator(),
        chosen.encoding(),
        chosen.dateOrder(),
        all,
        chosen.month(),
        chosen.recipe(),
        chosen.accepted());
  }

  private <T> ComboBox<T> add(
      String key,
      List<T> values,
      Function<T, String> label,
      @Nullable T value,
      BiFunction<ImportChoices, T, ImportChoices> choose) {
    String name = TEXTS.get("import." + key);
    ComboBox<T> box = box("import-" + key, name, values, label, value, choose);
    choices.getChildren().add(captioned(name, box));
    return box;
  }

  private <T> ComboBox<T> box(
      String id,
      String name,
      List<T> values,
      Function<T, String> label,
      @Nullable T value,
      BiFunction<ImportChoices, T, ImportChoices> choose) {
    ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(values));
    box.setId(id);
    box.setAccessibleText(name);
    box.setPromptText(TEXTS.get("import.choose"));
    box.setConverter(Controls.labels(label, ""));
    box.setMinWidth(130);
    box.setValue(value);
    box.valueProperty()
        .addListener(
            (property, old, picked) -> changed.accept(chosen -> choose.apply(chosen, picked)));
    return box;
  }

  static ImportChoices withRecipe(ImportChoices chosen, @Nullable Recipe recipe) {
    return withLayout(chosen, null, chosen.separator(), chosen.encoding()).withRecipe(recipe);
  }

  static VBox captioned(String name, Node field) {
    return new VBox(4, Controls.label(name, "field-label"), field);
  }
}
