package org.shiftlens.ui.sources;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.io.read.Imported;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Dialogs;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.Workspace;

/** Shows how a source is read, lets the user change each part of that, and tries each change. */
final class ImportDialog {
  private static final Texts TEXTS = Texts.of(ImportDialog.class);

  private final Opening opening;
  private final Tasks.Worker worker;
  private final GridView grid;
  private final ImportFields fields;
  private final Label message = Controls.paragraph("", "banner");
  private final BooleanProperty usable = new SimpleBooleanProperty();
  private Workspace.Arrival arrival;

  ImportDialog(Workspace workspace, Workspace.Arrival arrival) {
    this.opening = new Opening(workspace);
    this.worker = workspace.services().tasks().newWorker();
    this.grid = new GridView(workspace.services(), "import-grid", TEXTS.get("import"));
    this.arrival = arrival;
    this.fields = new ImportFields(arrival.source().choices(), this::change);
  }

  /** Gives the source as the user settled it, unless they cancel. */
  void show(Consumer<Workspace.Arrival> settled) {
    message.setId("import-message");
    ScrollPane typeList =
        new ScrollPane(
            new VBox(6, Controls.label(TEXTS.get("import.types"), "field-label"), fields.types()));
    typeList.setPrefWidth(290);
    typeList.setPadding(new Insets(8, 0, 0, 12));
    BorderPane pane =
        new BorderPane(
            grid,
            new VBox(
                10,
                Controls.shownWhen(message, message.textProperty().isNotEmpty()),
                fields.layout()),
            typeList,
            null,
            null);
    pane.setPrefSize(1040, 520);
    // On Linux a resizable dialog may open at its least width.
    pane.setMinWidth(960);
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
    fields.show(imported);
  }
}
