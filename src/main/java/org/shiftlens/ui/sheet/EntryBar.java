package org.shiftlens.ui.sheet;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.sheets.Format;
import org.shiftlens.sheets.Paste;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;

/**
 * Takes a new row for a sheet whose rows must be complete: a field for each of its first columns.
 */
public final class EntryBar extends HBox {
  private final SheetEditor<? extends EditableSheet> editor;
  private final List<TextField> inputs = new ArrayList<>();
  private List<String> shape = List.of();

  /** {@code count} says how many of a sheet's fields are asked for. */
  public <S extends EditableSheet> EntryBar(SheetEditor<S> editor, ToIntFunction<S> count) {
    this.editor = editor;
    getStyleClass().add("entry-bar");
    setMinHeight(USE_PREF_SIZE);
    editor
        .sheetProperty()
        .addListener(
            (property, old, sheet) ->
                sheet.ifPresent(
                    read ->
                        follow(
                            read.fields().stream()
                                .limit(count.applyAsInt(read))
                                .map(SheetField.Typed.class::cast)
                                .toList())));
  }

  public void focusFirst() {
    applyCss();
    getChildren().stream()
        .findFirst()
        .ifPresent(first -> ((VBox) first).getChildren().get(1).requestFocus());
  }

  /** The fields stay while they are the same, so that nothing typed is lost. */
  private void follow(List<SheetField.Typed> fields) {
    List<String> next =
        fields.stream()
            .flatMap(
                field ->
                    Stream.concat(
                        Stream.of(field.title(), field.format().example()),
                        field.format().choices().stream()))
            .toList();
    if (next.equals(shape)) {
      return;
    }
    shape = next;
    inputs.clear();
    getChildren().setAll(fields.stream().map(this::input).toList());
    getChildren()
        .add(
            Controls.button(
                "entry-add-" + editor.slot(),
                Texts.of(EntryBar.class).get("enter"),
                Feather.CHECK,
                this::add,
                Styles.ACCENT));
  }

  private VBox input(SheetField.Typed field) {
    Format format = field.format();
    ComboBox<String> chooser = new ComboBox<>(FXCollections.observableArrayList(format.choices()));
    chooser.setEditable(true);
    chooser.getProperties().put("comboBoxRowsToMeasureWidth", 1);
    TextField text = format.choices().isEmpty() ? new TextField() : chooser.getEditor();
    Control control = format.choices().isEmpty() ? text : chooser;
    control.setId("entry-" + editor.slot() + "-" + inputs.size());
    if (format.choices().isEmpty()) {
      text.setPromptText(format.example());
    }
    control.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && !chooser.isShowing()) {
            event.consume();
            add();
          }
        });
    inputs.add(text);
    VBox box = Controls.captioned(field.title(), control);
    box.setPrefWidth(30 + 6.5 * Math.max(format.length(), field.title().length()));
    box.setMaxWidth(2 * box.getPrefWidth());
    return box;
  }

  private void add() {
    List<String> texts =
        inputs.stream()
            .map(TextField::getText)
            .map(text -> Objects.requireNonNullElse(text, ""))
            .toList();
    editor.edit(
        sheet -> Paste.added(sheet, texts),
        Integer.MAX_VALUE,
        () -> {
          lookupAll(".combo-box").forEach(chooser -> ((ComboBox<?>) chooser).setValue(null));
          inputs.forEach(TextField::clear);
          focusFirst();
        });
  }
}
