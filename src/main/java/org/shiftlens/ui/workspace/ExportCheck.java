package org.shiftlens.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import org.shiftlens.export.Guard;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Dialogs;
import org.shiftlens.ui.support.SaveAs;

/** Where every export of the window starts: it asks about outdated tables, and sets the guard. */
public record ExportCheck(Workspace workspace) {
  private static final Texts TEXTS = Texts.of(ExportCheck.class);

  /** Goes on at once if the tables are what their files hold, and else if the user says so. */
  public void pass(List<Slot> slots, Consumer<SaveAs> export) {
    TableStore tables = workspace.tables();
    Runnable goOn = () -> export.accept(new SaveAs(workspace.services(), guard()));
    List<Slot> outdated =
        slots.stream()
            .filter(slot -> tables.freshness(slot) != TableStore.Freshness.CURRENT)
            .toList();
    if (outdated.isEmpty()) {
      goOn.run();
      return;
    }
    String text =
        outdated.stream()
            .map(this::describe)
            .distinct()
            .collect(Collectors.joining("\n", "", "\n\n" + TEXTS.get("outdated.text")));
    List<Slot> changed =
        outdated.stream()
            .filter(slot -> tables.freshness(slot) == TableStore.Freshness.CHANGED)
            .toList();
    ButtonType anyway = new ButtonType(TEXTS.get("outdated.export"), ButtonBar.ButtonData.OTHER);
    ButtonType reload = Dialogs.confirming(TEXTS.get("outdated.reload"));
    Dialog<ButtonType> dialog = Dialogs.of(TEXTS.get("outdated"), Dialogs.body(text), anyway);
    if (!changed.isEmpty()) {
      dialog.getDialogPane().getButtonTypes().add(reload);
    }
    Dialogs.show(dialog, Map.of(anyway, goOn, reload, () -> changed.forEach(tables::reload)));
  }

  private String describe(Slot slot) {
    Source source = Objects.requireNonNull(workspace.project().get().sources().get(slot));
    return TEXTS.get("outdated." + workspace.tables().freshness(slot), source.name());
  }

  private Guard guard() {
    ProjectModel model = workspace.project();
    List<Project> projects = new ArrayList<>(List.of(model.get(), model.saved()));
    workspace.results().result().map(Result::project).ifPresent(projects::add);
    return new Guard(projects, model.fileProperty().get());
  }
}
