package org.shiftlens.ui.results;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.feather.Feather;
import org.shiftlens.project.AnalysisKind;
import org.shiftlens.settings.Slot;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.form.AnalysisForm;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.support.Controls;
import org.shiftlens.ui.workspace.Focus;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.Workspace;

/** The tabs of one analysis: its result, its own pages, the problems, and its tables. */
final class ResultTabs extends TabPane {
  private static final Texts TEXTS = Texts.of(ResultTabs.class);

  private final ResultPage result;

  private final Tab problems;
  private final Set<Tab> withTimeline = new HashSet<>();

  ResultTabs(
      Workspace workspace, AnalysisKind kind, List<AnalysisForm.Page> pages, List<Node> tools) {

    this.result = new ResultPage(workspace, tools);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    getStyleClass().add(Styles.DENSE);
    setMinHeight(140);
    getTabs()
        .add(
            tab(new AnalysisForm.Page(Focus.RESULT_PAGE, TEXTS.get("result"), () -> result, true)));
    pages.forEach(page -> getTabs().add(tab(page)));
    problems =
        tab(
            new AnalysisForm.Page(
                Focus.PROBLEMS_PAGE,
                TEXTS.get("problems"),
                () -> new ProblemsPage(workspace),
                false));
    getTabs().add(problems);
    List<Slot> slots = workspace.project().get().withActive(kind).analysis().slots();
    getTabs()
        .add(
            tab(
                new AnalysisForm.Page(
                    "tables", TEXTS.get("tables"), () -> new TablesPage(workspace, slots), false)));
    workspace
        .results()
        .problemsProperty()
        .addListener((property, old, found) -> countProblems(found));
    countProblems(workspace.results().problemsProperty().get());
  }

  ResultPage result() {
    return result;
  }

  boolean showsResult() {
    return getSelectionModel().getSelectedIndex() == 0;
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

  private void countProblems(ResultModel.Problems found) {
    problems.setText(
        found.list().isEmpty()
            ? TEXTS.get("problems")
            : TEXTS.get("problems.count", found.list().size()));
    boolean anyBad = !found.list().isEmpty() && found.list().get(0).isBadRecord();
    problems.setGraphic(anyBad ? Controls.icon(Feather.ALERT_TRIANGLE, "attention") : null);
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
