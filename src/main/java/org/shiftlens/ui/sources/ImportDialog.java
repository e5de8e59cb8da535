package org.shiftlens.ui.sources;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.io.read.ColumnType;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DateOrder;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Dialogs;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;

/** Shows how a source is read, lets the user change each part of that, and tries each change. */
final class ImportDialog {
  private static final Texts TEXTS = Texts.of(ImportDialog.class);
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8",
          "windows-1252",
          "UTF-16LE",
          "UTF-16BE",
          "ISO-8859-15",
          "windows-1250",
          "windows-1254",
          "IBM850",
          "x-MacRoman");
  private static final int HEADER_ROWS_OFFERED = 30;

  private final Opening opening;
  private final Tasks.Worker worker;
  private final GridView grid;
  private final HBox choices = new HBox(12);
  private final GridPane types = new GridPane();
  private final Label message = Controls.paragraph("", "banner");
  private final BooleanProperty usable = new SimpleBooleanProperty();
  private Workspace.Arrival arrival;
  private ImportChoices chosen;

  ImportDialog(Workspace workspace, Workspace.Arrival arrival) {
    this.opening = new Opening(workspace);
    this.worker = workspace.services().tasks().newWorker();
    this.grid = new GridView(workspace.services(), "import-grid", TEXTS.get("import"));
    this.arrival = arrival;
    this.chosen = arrival.source().choices();
  }

  /** Gives the source as the user settled it, unless they cancel. */
  void show(Consumer<Workspace.Arrival> settled) {
    message.setId("import-message");
    types.setHgap(8);
    types.setVgap(4);
    ScrollPane typeList =
        new ScrollPane(
            new VBox(6, Controls.label(TEXTS.get("import.types"), "field-label"), types));
    typeList.setPrefWidth(290);
    typeList.setPadding(new Insets(8, 0, 0, 12));
    BorderPane pane =
        new BorderPane(
            grid,
            new VBox(10, Controls.shownWhen(message, message.textProperty().isNotEmpty()), choices),
            typeList,
            null,
            null);
    pane.setPrefSize(1040, 520);
    grid.leading().add(Controls.label(TEXTS.get("import.preview"), "field-label"));
    update(arrival);

    ButtonType use = Dialogs.confirming(TEXTS.get("import.use"));
    Dialog<ButtonType> dialog =
        Dialogs.of(TEXTS.get("import.title", arrival.source().name()), pane, use);
    dialog.setResizable(true);
    dialog.getDialogPane().lookupButton(use).disableProperty().bind(usable.not());
    dialog.setOnHiding(event -> worker.cancel());
    Dialogs.show(dialog, use, () -> settled.accept(arrival));
  }

  private void change(ImportChoices changed) {
    chosen = changed;
    usable.set(false);
    Source source = arrival.source().withChoices(changed);
    Slot slot = arrival.slot();
    worker.start(
        TEXTS.get("reading", source.name()),
        progress -> opening.read(slot, source, progress),
        this::update,
        refusal -> message.setText(refusal.getMessage()));
  }

  private void update(Workspace.Arrival read) {
    arrival = read;
    Imported imported = read.read().imported();
    usable.set(imported.questions().isEmpty());
    message.setText(
        imported.questions().stream()
            .map(Imported.Question::message)
            .collect(Collectors.joining("\n")));
    grid.show(imported.table(), new RowMarks.SourceRows(), List.of());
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
          row ->
              new ImportChoices(
                  chosen.sheet(),
                  row,
                  chosen.separator(),
                  chosen.encoding(),
                  chosen.dateOrder(),
                  Map.of()));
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
          separator ->
              new ImportChoices(
                  chosen.sheet(),
                  chosen.headerRow(),
                  separator,
                  chosen.encoding(),
                  chosen.dateOrder(),
                  Map.of()));
    }
    if (used.encoding() != null) {
      add(
          "encoding",
          ENCODINGS,
          name -> name,
          used.encoding(),
          encoding ->
              new ImportChoices(
                  chosen.sheet(),
                  chosen.headerRow(),
                  chosen.separator(),
                  encoding,
                  chosen.dateOrder(),
                  Map.of()));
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
    box.valueProperty().addListener((property, old, picked) -> change(choose.apply(picked)));
    return box;
  }
}
