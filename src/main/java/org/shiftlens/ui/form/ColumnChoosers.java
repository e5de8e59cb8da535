package org.shiftlens.ui.form;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Lens;
import org.shiftlens.settings.Setting;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Controls that choose among a table's columns. They are disabled until it is there. */
public final class ColumnChoosers {
  private static final Texts TEXTS = Texts.of(ColumnChoosers.class);

  private ColumnChoosers() {}

  public static ComboBox<Optional<ColumnRef>> one(
      Workspace workspace, Slot slot, Lens<ColumnRef> lens) {
    ComboBox<Optional<ColumnRef>> box = new ComboBox<>();
    box.setVisibleRowCount(14);
    box.setConverter(
        Controls.labels(column -> column.map(ColumnRef::name).orElse(TEXTS.get("noColumn")), ""));
    Lens<Optional<ColumnRef>> optional =
        Lens.of(
            Project.class,
            project ->
                Optional.ofNullable(lens.find(project)).map(ref -> offeredAs(workspace, slot, ref)),
            (project, column) ->
                column == null ? project : lens.with(project, column.orElse(null)));
    Bond.tie(
        workspace,
        optional,
        box.valueProperty(),
        () -> {
          List<Optional<ColumnRef>> offered =
              Stream.concat(
                      Stream.of(Optional.<ColumnRef>empty()),
                      columnsOf(workspace, slot).stream().map(Optional::of))
                  .toList();
          if (!offered.equals(box.getItems())) {
            box.getItems().setAll(offered);
          }
          box.setDisable(offered.size() == 1);
        });
    return box;
  }

  /** The chooser of a timeline's lanes, small enough for its tool bar. */
  public static MenuButton lanes(
      Workspace workspace, Setting setting, Slot slot, Lens<List<ColumnRef>> lens, String ifNone) {
    MenuButton lanes = ColumnMenu.several(workspace, slot, lens, ifNone);
    lanes.setId(Field.idOf(setting));
    lanes.getStyleClass().add(Styles.SMALL);
    lanes.setMaxWidth(150);
    return Controls.named(lanes, setting.label() + ". " + setting.help());
  }

  /** A column under the table's own header, which may be in another letter case or language. */
  static ColumnRef offeredAs(Workspace workspace, Slot slot, ColumnRef column) {
    return workspace
        .tables()
        .table(slot)
        .filter(table -> column.indexIn(table) >= 0)
        .map(table -> new ColumnRef(table.name(column.indexIn(table))))
        .orElse(column);
  }

  static List<ColumnRef> columnsOf(Workspace workspace, Slot slot) {
    return workspace.tables().table(slot).map(Table::names).orElse(List.of()).stream()
        .map(ColumnRef::new)
        .toList();
  }
}
