package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.support.Toggles;
import org.shiftlens.ui.workspace.Workspace;

/** The tables of one analysis as they were read, one at a time. */
final class TablesPage extends BorderPane {
  private static final Texts TEXTS = Texts.of(TablesPage.class);

  private final Workspace workspace;
  private final List<Slot> slots;
  private final HBox bar = new HBox();
  private final Map<Slot, GridView> grids = new EnumMap<>(Slot.class);
  private List<Slot> offered = List.of();
  private @Nullable Slot chosen;

  TablesPage(Workspace workspace, List<Slot> slots) {
    this.workspace = workspace;
    this.slots = slots;
    bar.getStyleClass().add("mode-bar");
    setTop(bar);
    workspace.tables().observe(this::follow);
  }

  private void follow() {
    List<Slot> loaded =
        slots.stream().filter(slot -> workspace.tables().table(slot).isPresent()).toList();
    grids.keySet().retainAll(loaded);
    if (chosen == null || !loaded.contains(chosen)) {
      chosen = loaded.isEmpty() ? null : loaded.get(0);
    }
    if (!loaded.equals(offered)) {
      offered = loaded;
      bar.getChildren().setAll(chosen == null ? List.of() : List.of(choice(chosen)));
    }
    Slot slot = chosen;
    setCenter(
        slot == null
            ? Controls.paragraph(TEXTS.get("tables.none"), Styles.TEXT_MUTED)
            : gridOf(slot));
  }

  private Node choice(Slot first) {
    ObjectProperty<Slot> selected = new SimpleObjectProperty<>(first);
    selected.addListener(
        (property, old, slot) -> {
          chosen = slot;
          follow();
        });
    return Toggles.bar(offered, selected, TablesPage::button);
  }

  private static ToggleButton button(Slot slot) {
    ToggleButton button = Toggles.of("tables-" + slot, slot);
    button.setText(TEXTS.of(slot));
    return button;
  }

  private GridView gridOf(Slot slot) {
    GridView grid =
        grids.computeIfAbsent(
            slot, same -> new GridView(workspace.services(), "grid-" + slot, slot.label()));
    Table table = workspace.tables().table(slot).orElseThrow();
    grid.leading()
        .setAll(
            Controls.label(
                TEXTS.get("sourceRows", table.origins().source().describe(), table.rowCount()),
                Styles.TEXT_MUTED));
    grid.show(table, new RowMarks.SourceRows(), List.of());
    return grid;
  }
}
