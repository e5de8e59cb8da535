package org.shiftlens.ui.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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

/**
 * Chooses columns in a menu. Those that are {@link Automatic} can also be left to be found, which
 * is not the same as none.
 */
final class ColumnMenu extends MenuButton {
  private static final Texts TEXTS = Texts.of(ColumnMenu.class);
  private static final List<ColumnRef> NO_COLUMN = List.of(Automatic.NONE);

  private enum Mode {
    SEVERAL,
    SEVERAL_AUTOMATIC,
    ONE_AUTOMATIC
  }

  private final Workspace workspace;

  private final Slot slot;
  private final Lens<List<ColumnRef>> lens;
  private final Mode mode;
  private final Supplier<String> ifEmpty;

  private ColumnMenu(
      Workspace workspace,
      Slot slot,
      Lens<List<ColumnRef>> lens,
      Mode mode,
      Supplier<String> ifEmpty) {
    this.workspace = workspace;

    this.slot = slot;
    this.lens = lens;
    this.mode = mode;
    this.ifEmpty = ifEmpty;
    setMnemonicParsing(false);
    getStyleClass().add("chooser");
    setOnShowing(event -> offer());
    workspace.observe(this::follow);
  }

  /** Shows {@code ifNone} while no column is ticked. */
  static MenuButton several(
      Workspace workspace, Slot slot, Lens<List<ColumnRef>> lens, String ifNone) {
    return new ColumnMenu(workspace, slot, lens, Mode.SEVERAL, () -> ifNone);
  }

  static MenuButton oneAutomatic(
      Workspace workspace, Declared setting, Slot slot, Lens<ColumnRef> lens) {
    Lens<List<ColumnRef>> asList =
        Lens.of(
            Project.class,
            project -> Stream.ofNullable(lens.find(project)).toList(),
            (project, columns) ->
                lens.with(project, columns == null || columns.isEmpty() ? null : columns.get(0)));
    return new ColumnMenu(
        workspace, slot, asList, Mode.ONE_AUTOMATIC, () -> found(workspace, setting, asList));
  }

  static MenuButton severalAutomatic(
      Workspace workspace, Declared setting, Slot slot, Lens<List<ColumnRef>> lens) {
    return new ColumnMenu(
        workspace, slot, lens, Mode.SEVERAL_AUTOMATIC, () -> found(workspace, setting, lens));
  }

  private void follow() {
    List<ColumnRef> chosen = chosen();
    setText(
        chosen.isEmpty()
            ? ifEmpty.get()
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
    getItems().clear();
    if (mode != Mode.SEVERAL) {
      getItems()
          .addAll(
              choice(ifEmpty.get(), List.of()),
              choice(TEXTS.get("noColumn"), NO_COLUMN),
              new SeparatorMenuItem());
    }
    Stream.concat(
            ColumnChoosers.columnsOf(workspace, slot).stream(),
            isNone(chosen) ? Stream.empty() : chosen.stream())
        .distinct()
        .map(
            column ->
                mode == Mode.ONE_AUTOMATIC ? choice(column.name(), List.of(column)) : tick(column))
        .forEach(getItems()::add);
    follow();
  }

  private MenuItem choice(String text, List<ColumnRef> columns) {
    RadioMenuItem item = new RadioMenuItem(text);
    item.setMnemonicParsing(false);
    item.setUserData(columns);
    item.setOnAction(event -> choose(columns));
    return item;
  }

  /** The last tick of an automatic setting leaves none, or the column would come back by itself. */
  private MenuItem tick(ColumnRef column) {
    MenuItem item =
        Controls.tickItem(
            column.name(),
            () -> {
              List<ColumnRef> ticked = new ArrayList<>(isNone(chosen()) ? List.of() : chosen());
              if (!ticked.remove(column)) {
                ticked.add(column);
              }
              choose(ticked.isEmpty() && mode != Mode.SEVERAL ? NO_COLUMN : List.copyOf(ticked));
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
    return mode != Mode.SEVERAL
        && chosen.size() == 1
        && workspace
            .tables()
            .table(slot)
            .map(table -> Automatic.isNone(chosen.get(0), table))
            .orElse(chosen.equals(NO_COLUMN));
  }

  /** What a run used was found only if nothing was chosen for that run. */
  private static String found(Workspace workspace, Declared setting, Lens<List<ColumnRef>> lens) {
    UsedSettings used = workspace.used();
    return used.has(setting) && lens.get(used.chosen()).isEmpty()
        ? TEXTS.get("automatic.found", used.of(setting))
        : TEXTS.get("automatic");
  }
}
