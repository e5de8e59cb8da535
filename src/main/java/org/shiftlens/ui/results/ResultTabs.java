package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Table;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.Workspace;

/** The tabs of one analysis: its result, its own pages, the problems, and each of its tables. */
final class ResultTabs extends TabPane {
  private static final Texts TEXTS = Texts.of(ResultTabs.class);

  private final Workspace workspace;
  private final AnalysisKind kind;
  private final ResultPage result;
  private final List<Tab> leading = new ArrayList<>();
  private final Map<Slot, Tab> sources = new EnumMap<>(Slot.class);
  private final Tab problems;
  private final Set<Tab> withTimeline = new HashSet<>();

  ResultTabs(
      Workspace workspace, AnalysisKind kind, List<AnalysisForm.Page> pages, List<Node> tools) {
    this.workspace = workspace;
    this.kind = kind;
    this.result = new ResultPage(workspace, tools);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    getStyleClass().add(Styles.DENSE);
    setMinHeight(140);
    leading.add(
        tab(new AnalysisForm.Page(Focus.RESULT_PAGE, TEXTS.get("result"), () -> result, true)));
    pages.forEach(page -> leading.add(tab(page)));
    problems =
        tab(
            new AnalysisForm.Page(
                Focus.PROBLEMS_PAGE,
                TEXTS.get("problems"),
                () -> new ProblemsPage(workspace),
                false));
    getTabs().addAll(leading);
    getTabs().add(problems);
    workspace.tables().observe(this::followTables);
    workspace
        .results()
        .problemsProperty()
        .addListener((property, old, found) -> countProblems(found));
    countProblems(workspace.results().problemsProperty().get());
  }

  ResultPage result() {
    return result;
  }

  boolean showsTimeline() {
    return withTimeline.contains(getSelectionModel().getSelectedItem());
  }

  void showPage(String id) {
    getTabs().stream()
        .filter(tab -> tab.getId().equals("tab-" + id))
        .findFirst()
        .ifPresent(getSelectionModel()::select);
  }

  /** The grid of the tab in view, if it has one. */
  Optional<GridView> grid() {
    Node content = getSelectionModel().getSelectedItem().getContent();
    for (Node node = content.lookup(".grid"); node != null; node = node.getParent()) {
      if (node instanceof GridView grid) {
        return Optional.of(grid);
      }
    }
    return Optional.empty();
  }

  private void followTables() {
    for (Slot slot : workspace.project().get().withActive(kind).analysis().slots()) {
      Table table = workspace.tables().table(slot).orElse(null);
      Tab tab = sources.get(slot);
      if (table == null && tab != null) {
        getTabs().remove(sources.remove(slot));
      } else if (table != null && tab == null) {
        tab =
            tab(new AnalysisForm.Page(slot.name(), TEXTS.of(slot), () -> sourceGrid(slot), false));
        sources.put(slot, tab);
        // Tables come last, so that a narrow window hides them and not the problems.
        getTabs().add(leading.size() + 1 + List.copyOf(sources.keySet()).indexOf(slot), tab);
      } else if (table != null && tab != null && tab.getContent() instanceof GridView grid) {
        showSource(grid, table);
      }
    }
  }

  private GridView sourceGrid(Slot slot) {
    GridView grid = new GridView(workspace.services(), "grid-" + slot, slot.label());
    workspace.tables().table(slot).ifPresent(table -> showSource(grid, table));
    return grid;
  }

  private static void showSource(GridView grid, Table table) {
    grid.leading()
        .setAll(
            Controls.label(
                TEXTS.get("sourceRows", table.origins().source().describe(), table.rowCount()),
                Styles.TEXT_MUTED));
    grid.show(table, new RowMarks.SourceRows(), List.of());
  }

  private void countProblems(ResultModel.Problems found) {
    problems.setText(
        found.list().isEmpty()
            ? TEXTS.get("problems")
            : TEXTS.get("problems.count", found.list().size()));
    boolean anyBad = !found.list().isEmpty() && found.list().get(0).isBadRecord();
    FontIcon warning = new FontIcon(Feather.ALERT_TRIANGLE);
    warning.getStyleClass().add("attention");
    problems.setGraphic(anyBad ? warning : null);
  }

  private Tab tab(AnalysisForm.Page page) {
    Tab tab = new Tab(page.title());
    tab.setId("tab-" + page.id());
    tab.selectedProperty()
        .addListener(
            (property, was, selected) -> {
              if (selected && tab.getContent() == null) {
                tab.setContent(page.content().get());
              }
            });
    if (page.withTimeline()) {
      withTimeline.add(tab);
    }
    return tab;
  }
}
