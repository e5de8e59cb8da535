package org.shiftlens.ui.sheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.SortedSet;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.analysis.Listed;
import org.shiftlens.export.Export;
import org.shiftlens.export.Tabular;
import org.shiftlens.settings.BadRows;
import org.shiftlens.sheets.EditableSheet;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.ExportCheck;
import org.shiftlens.ui.workspace.ProjectModel;
import org.shiftlens.ui.workspace.Workspace;

/** A sheet's grid, below its commands and whatever is wrong with it. */
public final class SheetPane extends VBox {
  private static final Texts TEXTS = Texts.of(SheetPane.class);
  private static final KeyCombination DUPLICATE = KeyCombination.valueOf("Shortcut+D");
  private static final KeyCombination DELETE = KeyCombination.valueOf("Shortcut+Delete");

  private final Workspace workspace;
  private final SheetEditor<? extends EditableSheet> editor;
  private final SheetGrid grid;
  private final HBox extras = new HBox(2);

  public SheetPane(Workspace workspace, SheetEditor<? extends EditableSheet> editor, Runnable add) {
    this.workspace = workspace;
    this.editor = editor;
    this.grid = new SheetGrid(editor);
    grid.setPlaceholder(Controls.paragraph(TEXTS.of(editor.slot(), "empty"), Styles.TEXT_MUTED));
    grid.addEventHandler(KeyEvent.KEY_PRESSED, event -> pressKey(event, add));
    setVgrow(grid, Priority.ALWAYS);
    setMinHeight(90);
    getChildren().addAll(commands(add), trouble(), grid);
  }

  public SheetGrid grid() {
    return grid;
  }

  public void focusGrid() {
    grid.requestFocus();
  }

  /** Puts a command of the sheet's own before the usual ones. */
  public void addCommand(Node command) {
    extras.getChildren().add(command);
  }

  private Node commands(Runnable add) {
    Label title = Controls.label("", "field-label");
    title
        .textProperty()
        .bind(
            editor
                .sheetProperty()
                .map(
                    sheet ->
                        TEXTS.get(
                            "rows." + editor.slot(),
                            sheet.map(read -> read.cells().size()).orElse(0))));
    Button duplicate = command("duplicate", Feather.COPY, this::duplicate);
    Button delete = command("delete", Feather.TRASH_2, this::delete);
    duplicate.disableProperty().bind(editor.rowProperty().lessThan(0));
    delete.disableProperty().bind(editor.rowProperty().lessThan(0));
    List<MenuItem> formats =
        Export.OF_TABLES.stream()
            .map(
                format ->
                    Controls.menuItem(
                        "export-table-" + format.id(), format.label(), () -> export(format)))
            .toList();
    MenuButton export =
        Controls.menu("export-" + editor.slot(), TEXTS.get("export"), Feather.DOWNLOAD, formats);
    export
        .disableProperty()
        .bind(
            editor
                .sheetProperty()
                .map(
                    sheet ->
                        sheet.map(read -> read.cells().size() == 0).orElse(true)
                            || workspace.tables().table(editor.slot()).isEmpty()));

    Button paste =
        Controls.iconButton(
            "paste-" + editor.slot(),
            TEXTS.get("paste.help"),
            Feather.CLIPBOARD,
            () -> {
              grid.paste(true);
              focusGrid();
            });
    ProjectModel project = workspace.project();
    Button undo =
        Controls.iconButton(
            "undo-" + editor.slot(), TEXTS.get("undo"), Feather.CORNER_UP_LEFT, project::undo);
    Button redo =
        Controls.iconButton(
            "redo-" + editor.slot(), TEXTS.get("redo"), Feather.CORNER_UP_RIGHT, project::redo);
    undo.disableProperty().bind(project.canUndoProperty().not());
    redo.disableProperty().bind(project.canRedoProperty().not());
    List.of(undo, redo, paste).forEach(button -> button.getStyleClass().add(Styles.SMALL));
    HBox bar =
        new HBox(
            title,
            Controls.spacer(),
            undo,
            redo,
            extras,
            command("add", Feather.PLUS, add),
            paste,
            duplicate,
            delete,
            Controls.shownWhen(
                export,
                editor
                    .sheetProperty()
                    .map(sheet -> sheet.filter(EditableSheet.OfList.class::isInstance).isEmpty())));
    extras.setAlignment(Pos.CENTER_LEFT);
    bar.getStyleClass().add("sheet-bar");
    return bar;
  }

  private Button command(String key, Ikon icon, Runnable action) {
    Button button =
        Controls.button(
            key + "-" + editor.slot(), TEXTS.get(key), icon, action, Styles.SMALL, Styles.FLAT);
    return Controls.named(button, TEXTS.get(key + ".help"));
  }

  /** A refused edit comes before what was wrong already. */
  private Node trouble() {
    Label text = Controls.paragraph("");
    text.setId("trouble-" + editor.slot());
    text.textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    editor.noticeProperty().get().isEmpty()
                        ? editor.sheet().map(EditableSheet::trouble).orElse("")
                        : editor.noticeProperty().get(),
                editor.noticeProperty(),
                editor.sheetProperty()));
    Button find =
        Controls.button(
            "find-" + editor.slot(),
            TEXTS.get("findFault"),
            null,
            () -> editor.sheet().ifPresent(grid::showFault),
            Styles.SMALL);
    ObservableValue<Boolean> findable =
        Bindings.createBooleanBinding(
            () ->
                editor.noticeProperty().get().isEmpty()
                    && editor.sheet().filter(sheet -> sheet.faultyRow().isPresent()).isPresent(),
            editor.noticeProperty(),
            editor.sheetProperty());
    HBox banner = new HBox(text, Controls.spacer(), Controls.shownWhen(find, findable));
    banner.getStyleClass().add("sheet-trouble");
    banner.setMinHeight(USE_PREF_SIZE);
    return Controls.shownWhen(banner, text.textProperty().isNotEmpty());
  }

  private void pressKey(KeyEvent event, Runnable add) {
    if (grid.getEditingCell() != null) {
      return;
    }
    if (event.getCode() == KeyCode.INSERT) {
      add.run();
    } else if (DUPLICATE.match(event)) {
      duplicate();
    } else if (DELETE.match(event)) {
      delete();
    }
  }

  private void duplicate() {
    SortedSet<Integer> rows = grid.selectedRows();
    if (!rows.isEmpty()) {
      editor.edit(sheet -> sheet.cells().withCopiesOf(rows), rows.last() + 1);
      focusGrid();
    }
  }

  private void delete() {
    SortedSet<Integer> rows = grid.selectedRows();
    if (!rows.isEmpty()) {
      editor.edit(sheet -> sheet.cells().without(rows), rows.first());
      focusGrid();
    }
  }

  private void export(Export<Tabular> export) {
    Table table = workspace.tables().table(editor.slot()).orElse(null);
    if (table == null) {
      return;
    }
    String name = TEXTS.of(editor.slot());
    new ExportCheck(workspace)
        .pass(
            List.of(editor.slot()),
            saveAs ->
                saveAs.start(
                    export,
                    TEXTS.get("edited", name),
                    progress -> {
                      BadRows.refuseAnyIn(table, editor.slot());
                      return new Tabular.Alone(name, Listed.whole(table));
                    },
                    file -> TEXTS.get("exported", table.rowCount(), file)));
  }
}
