package org.shiftlens.ui.closing;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.attendance.AttendanceOutcome;
import org.shiftlens.attendance.accounts.Closing;
import org.shiftlens.io.read.ImportChoices;
import org.shiftlens.project.NextMonth;
import org.shiftlens.project.Project;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.time.DisplayText;
import org.shiftlens.ui.sources.SourceActions;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.workspace.Follower;
import org.shiftlens.ui.workspace.TableStore;
import org.shiftlens.ui.workspace.Workspace;

/** Asks for the new month's files. Nothing changes until the user starts it. */
final class NextMonthDialog {
  private static final Texts TEXTS = Texts.of(NextMonthDialog.class);

  private final Workspace workspace;
  private final MonthActions actions;
  private final Project project;

  /** The tables that change; one with no files is left out from now on. */
  private final ObservableMap<Slot, List<Path>> changed =
      FXCollections.observableMap(new EnumMap<>(Slot.class));

  NextMonthDialog(Workspace workspace, MonthActions actions) {
    this.workspace = workspace;
    this.actions = actions;
    this.project = workspace.project().get();
  }

  void show() {
    GridPane tables = new GridPane();
    tables.setHgap(12);
    tables.setVgap(8);
    NextMonth.SLOTS.stream()
        .filter(slot -> slot == Slot.INPUT || project.sources().get(slot) instanceof Source.OnDisk)
        .forEach(slot -> addRow(tables, slot));
    Optional<YearMonth> unclosed = unclosed();
    VBox body =
        Prompt.body(
            project
                .accounts()
                .firstOpen()
                .filter(open -> unclosed.isEmpty())
                .map(open -> TEXTS.get("next.textFor", DisplayText.month(open)))
                .orElse(TEXTS.get("next.text")),
            tables);
    body.setPrefWidth(560);
    Prompt prompt = new Prompt(TEXTS.get("next"), body);
    Button button = prompt.confirm(TEXTS.get("next.do"), this::start);
    unclosed.ifPresent(
        month -> {
          Button closeFirst =
              prompt.offer(
                  TEXTS.get("next.closeFirst"), ButtonData.LEFT, () -> actions.close(month));
          ButtonBar.setButtonUniformSize(closeFirst, false);
          body.getChildren()
              .add(
                  Controls.paragraph(
                      TEXTS.get("next.unclosed", DisplayText.month(month)), Styles.WARNING));
        });

    button.setId("next-confirm");
    button
        .disableProperty()
        .bind(Bindings.createBooleanBinding(() -> !changed.containsKey(Slot.INPUT), changed));
    prompt.ask();
  }

  /** The month of the records that are open, if it is still to be closed. */
  private Optional<YearMonth> unclosed() {
    return Follower.outcome(workspace)
        .map(AttendanceOutcome::accounts)
        .filter(accounts -> !Closing.candidates(accounts).isEmpty())
        .map(Closing::due);
  }

  private void addRow(GridPane tables, Slot slot) {
    Label file = Controls.label("");
    file.setId("next-file-" + slot);
    file.textProperty().bind(Bindings.createStringBinding(() -> describe(slot), changed));
    GridPane.setHgrow(file, Priority.ALWAYS);
    Label name = Controls.label(slot.label(), Styles.TEXT_BOLD);
    name.setMinWidth(Region.USE_PREF_SIZE);
    int row = tables.getRowCount();
    tables.addRow(
        row,
        name,
        file,
        Controls.button(
            "next-choose-" + slot,
            TEXTS.get("next.choose"),
            Feather.FOLDER,
            () -> choose(slot),
            Styles.SMALL));
    if (slot != Slot.INPUT) {
      tables.addRow(
          row,
          Controls.iconButton(
              "next-drop-" + slot,
              TEXTS.get("next.drop"),
              Feather.X,
              () -> changed.put(slot, List.of())));
    }
  }

  private String describe(Slot slot) {
    List<Path> files = changed.get(slot);
    if (files != null) {
      return files.isEmpty()
          ? TEXTS.get("next.none")
          : new Source.OnDisk(files, ImportChoices.AUTOMATIC).name();
    }
    Source kept = project.sources().get(slot);
    return slot == Slot.INPUT || kept == null
        ? TEXTS.get("next.needed")
        : TEXTS.get(
            workspace.tables().freshness(slot) == TableStore.Freshness.GONE
                ? "next.gone"
                : "next.kept",
            kept.name());
  }

  private void choose(Slot slot) {
    List<Path> files = new SourceActions(workspace).pick(slot);
    if (!files.isEmpty()) {
      changed.put(slot, files);
    }
  }

  private void start() {
    workspace.edit(NextMonth::withPeriod);
    for (Slot slot : NextMonth.SLOTS) {
      List<Path> files = changed.get(slot);
      if (files == null) {
        // A table that is kept up to date under one name has the new month's rows by now.
        if (workspace.tables().freshness(slot) == TableStore.Freshness.CHANGED) {
          workspace.tables().reload(slot);
        }
      } else if (files.isEmpty()) {
        workspace.edit(edited -> edited.withSource(slot, null));
      } else {
        new SourceActions(workspace).open(slot, files);
      }
    }
  }
}
