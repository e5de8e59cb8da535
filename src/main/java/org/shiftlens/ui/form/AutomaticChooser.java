package org.shiftlens.ui.form;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Automatic;
import org.shiftlens.settings.Declared;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.UsedSettings;
import org.shiftlens.ui.workspace.Workspace;

/** Chooses columns that are {@link Automatic}: left to be found, none, or those that are ticked. */
final class AutomaticChooser extends MenuButton {
  private static final Texts TEXTS = Texts.of(AutomaticChooser.class);
  private static final List<ColumnRef> NO_COLUMN = List.of(Automatic.NONE);

  private final Workspace workspace;
  private final Declared setting;
  private final Slot slot;
  private final Lens<List<ColumnRef>> lens;
  private final boolean several;

  private AutomaticChooser(
      Workspace workspace,
      Declared setting,
      Slot slot,
      Lens<List<ColumnRef>> lens,
      boolean several) {
    this.workspace = workspace;
    this.setting = setting;
    this.slot = slot;
    this.lens = lens;
    this.several = several;
    setMnemonicParsing(false);
    getStyleClass().add("chooser");
    setOnShowing(event -> offer());
    workspace.observe(this::follow);
  }

  static MenuButton one(Workspace workspace, Declared setting, Slot slot, Lens<ColumnRef> lens) {
    Lens<List<ColumnRef>> asList =
        Lens.of(
            Project.class,
            project -> Stream.ofNullable(lens.find(project)).toList(),
            (project, columns) ->
                lens.with(project, columns == null || columns.isEmpty() ? null : columns.get(0)));
    return new AutomaticChooser(workspace, setting, slot, asList, false);
  }

  static MenuButton several(
      Workspace workspace, Declared setting, Slot slot, Lens<List<ColumnRef>> lens) {
    return new AutomaticChooser(workspace, setting, slot, lens, true);
  }

  private void follow() {
    List<ColumnRef> chosen = chosen();
    setText(
        chosen.isEmpty()
            ? automaticText()
            : isNone(chosen)
                ? TEXTS.get("noColumn")
                : chosen.stream().map(ColumnRef::name).collect(Collectors.joining(", ")));
    setDisable(workspace.tables().table(slot).isEmpty());
    for (MenuItem item : getItems()) {
      if (item instanceof RadioMenuItem radio) {
        radio.setSelected(chosen.equals(item.getUserData()));
      } else if (item instanceof CustomMenuItem tick && tick.getContent() instanceof CheckBox box) {
        box.setSelected(chosen.contains(item.getUserData()));
      }
    }
  }

  /** A chosen column that the table lacks stays on offer, to be unticked. */
  private void offer() {
    List<ColumnRef> chosen = chosen();
    getItems()
        .setAll(
            choice(automaticText(), List.of()),
            choice(TEXTS.get("noColumn"), NO_COLUMN),
            new SeparatorMenuItem());
    Stream.concat(
            ColumnChoosers.columnsOf(workspace, slot).stream(),
            isNone(chosen) ? Stream.empty() : chosen.stream())
        .distinct()
        .forEach(
            column ->
                getItems().add(several ? tick(column) : choice(column.name(), List.of(column))));
    follow();
  }

  private MenuItem choice(String text, List<ColumnRef> columns) {
    RadioMenuItem item = new RadioMenuItem(text);
    item.setMnemonicParsing(false);
    item.setUserData(columns);
    item.setOnAction(event -> choose(columns));
    return item;
  }

  /** Taking the last tick away means none, or the column would come back by itself. */
  private MenuItem tick(ColumnRef column) {
    MenuItem item =
        Controls.tickItem(
            column.name(),
            () -> {
              List<ColumnRef> ticked = new ArrayList<>(isNone(chosen()) ? List.of() : chosen());
              if (!ticked.remove(column)) {
                ticked.add(column);
              }
              choose(ticked.isEmpty() ? NO_COLUMN : List.copyOf(ticked));
            });
    item.setUserData(column);
    return item;
  }

  private void choose(List<ColumnRef> columns) {
    workspace.edit(project -> lens.with(project, columns));
  }

  private List<ColumnRef> chosen() {
    return lens.get(workspace.project().get()).stream()
        .map(ref -> ColumnChoosers.offeredAs(workspace, slot, ref))
        .toList();
  }

  private boolean isNone(List<ColumnRef> chosen) {
    return chosen.size() == 1
        && workspace
            .tables()
            .table(slot)
            .map(table -> Automatic.isNone(chosen.get(0), table))
            .orElse(chosen.equals(NO_COLUMN));
  }

  /** What a run used was found only if nothing was chosen for that run. */
  private String automaticText() {
    UsedSettings used = workspace.used();
    return used.has(setting) && lens.get(used.chosen()).isEmpty()
        ? TEXTS.get("automatic.found", used.of(setting))
        : TEXTS.get("automatic");
  }
}
