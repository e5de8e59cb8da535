package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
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
  private final Consumer<ImportChoices> changed;
  private ImportChoices chosen;

  ImportFields(ImportChoices chosen, Consumer<ImportChoices> changed) {
    this.chosen = chosen;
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
    showTypes(imported);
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
          sheet -> ImportChoices.AUTOMATIC.withSheet(sheet));
    }
    if (used.headerRow() != null) {
      add(
          "headerRow",
          IntStream.rangeClosed(0, Math.max(HEADER_ROWS_OFFERED, used.headerRow()))
              .boxed()
              .toList(),
          row -> row == ImportChoices.NO_HEADER ? TEXTS.get("import.noHeader") : row.toString(),
          open.test(Imported.Topic.HEADER_ROW) ? null : used.headerRow(),
          row -> withLayout(row, chosen.separator(), chosen.encoding()));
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
          separator -> withLayout(chosen.headerRow(), separator, chosen.encoding()));
    }
    if (used.encoding() != null) {
      add(
          "encoding",
          ENCODINGS,
          name -> name,
          used.encoding(),
          encoding -> withLayout(chosen.headerRow(), chosen.separator(), encoding));
    }
    add(
            "dateOrder",
            List.of(DateOrder.values()),
            TEXTS::of,
            open.test(Imported.Topic.DATE_ORDER) ? null : used.dateOrder(),
            order -> chosen.withDateOrder(order))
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
              picked -> withType(column, picked));
      type.getStyleClass().add(Styles.SMALL);
      Label label = Controls.label(name);
      label.setPrefWidth(100);
      type.setPrefWidth(150);
      types.addRow(types.getRowCount(), label, type);
    }
  }

  /** Another layout gives other columns, so the types chosen for the old ones are dropped. */
  private ImportChoices withLayout(
      @Nullable Integer headerRow, @Nullable Character separator, @Nullable String encoding) {
    return new ImportChoices(
        chosen.sheet(), headerRow, separator, encoding, chosen.dateOrder(), Map.of());
  }

  private ImportChoices withType(ColumnRef column, ColumnType type) {
    Map<ColumnRef, ColumnType> all = new HashMap<>(chosen.columnTypes());
    all.put(column, type);
    return new ImportChoices(
        chosen.sheet(),
        chosen.headerRow(),
        chosen.separator(),
        chosen.encoding(),
        chosen.dateOrder(),
        all);
  }

  private <T> ComboBox<T> add(
      String key,
      List<T> values,
      Function<T, String> label,
      @Nullable T value,
      Function<T, ImportChoices> choose) {
    String name = TEXTS.get("import." + key);
    ComboBox<T> box = box("import-" + key, name, values, label, value, choose);
    choices.getChildren().add(new VBox(4, Controls.label(name, "field-label"), box));
    return box;
  }

  private <T> ComboBox<T> box(
      String id,
      String name,
      List<T> values,
      Function<T, String> label,
      @Nullable T value,
      Function<T, ImportChoices> choose) {
    ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(values));
    box.setId(id);
    box.setAccessibleText(name);
    box.setPromptText(TEXTS.get("import.choose"));
    box.setConverter(Controls.labels(label, ""));
    box.setMinWidth(130);
    box.setValue(value);
    box.valueProperty()
        .addListener(
            (property, old, picked) -> {
              chosen = choose.apply(picked);
              changed.accept(chosen);
            });
    return box;
  }
}
