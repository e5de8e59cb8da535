package org.shiftlens.ui.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.ButtonBar.ButtonData;
import org.shiftlens.export.Guard;
import org.shiftlens.project.Project;
import org.shiftlens.project.Result;
import org.shiftlens.project.Source;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Prompt;
import org.shiftlens.ui.support.SaveAs;

/** Where every export of the window starts: it asks about outdated tables, and sets the guard. */
public record ExportCheck(Workspace workspace) {
  private static final Texts TEXTS = Texts.of(ExportCheck.class);

  /** For an export that rests on all tables of the active analysis. */
  public void pass(Consumer<SaveAs> export) {
    pass(workspace.project().get().analysis().slots(), export);
  }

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
    Prompt prompt = new Prompt(TEXTS.get("outdated"), text);
    prompt.offer(TEXTS.get("outdated.export"), ButtonData.OTHER, goOn);
    if (!changed.isEmpty()) {
      prompt.confirm(TEXTS.get("outdated.reload"), () -> changed.forEach(tables::reload));
    }
    prompt.ask();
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
