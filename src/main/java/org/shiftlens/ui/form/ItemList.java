package org.shiftlens.ui.form;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.Project;
import org.shiftlens.settings.Lens;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Workspace;

/** Edits a setting that is a list: a row for each item, and a button that adds one. */
public final class ItemList<T> extends VBox {
  /** Makes the controls of one position. While the list is shorter, {@code item} reads null. */
  @FunctionalInterface
  public interface RowMaker<T> {
    Node make(int index, Lens<T> item, Runnable remove);
  }

  private final Workspace workspace;
  private final Lens<List<T>> items;
  private final RowMaker<T> maker;

  /** Rows stay tied to the project for good, so spare ones are hidden and used again. */
  private final List<Node> rows = new ArrayList<>();

  public ItemList(
      Workspace workspace,
      Lens<List<T>> items,
      RowMaker<T> maker,
      String addId,
      String addText,
      Supplier<T> fresh) {
    super(8);
    this.workspace = workspace;
    this.items = items;
    this.maker = maker;
    Runnable add = () -> workspace.editList(items, list -> list.add(fresh.get()));
    getChildren().add(Controls.button(addId, addText, Feather.PLUS, add, Styles.SMALL));
    workspace.tables().observe(this::show);
  }

  private void show() {
    int size = items.get(workspace.project().get()).size();
    for (int index = rows.size(); index < size; index++) {
      Node row = rowAt(index);
      row.managedProperty().bind(row.visibleProperty());
      rows.add(row);
      getChildren().add(index, row);
    }
    for (int index = 0; index < rows.size(); index++) {
      rows.get(index).setVisible(index < size);
    }
  }

  private Node rowAt(int index) {
    Lens<T> item =
        Lens.of(
            Project.class,
            project -> index < items.get(project).size() ? items.get(project).get(index) : null,
            (project, value) -> value == null ? project : with(project, index, value));
    return maker.make(index, item, () -> workspace.editList(items, list -> list.remove(index)));
  }

  private Project with(Project project, int index, T item) {
    List<T> list = new ArrayList<>(items.get(project));
    list.set(index, item);
    return items.with(project, list);
  }
}
