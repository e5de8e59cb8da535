package org.shiftlens.ui.results;

import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.analysis.Totals;
import org.shiftlens.settings.SettingIssue;
import org.shiftlens.text.Texts;
import org.shiftlens.ui.grid.GridModel;
import org.shiftlens.ui.grid.GridView;
import org.shiftlens.ui.grid.RowMarks;
import org.shiftlens.ui.support.Tasks;
import org.shiftlens.ui.workspace.ResultModel;
import org.shiftlens.ui.workspace.ResultState;
import org.shiftlens.ui.workspace.Workspace;

/** The rows of the result, or else what is needed to get them. */
final class ResultPage extends StackPane {
  private static final Texts TEXTS = Texts.of(ResultPage.class);

  private final Workspace workspace;
  private final GridView grid;
  private final ResultPlaceholder placeholder;
  private final TotalsBar filteredTotals;
  private final Tasks.Worker adder;
  private @Nullable QuestionPage question;
  private @Nullable Outcome shown;

  ResultPage(Workspace workspace, List<Node> tools) {
    this.workspace = workspace;
    this.grid = new GridView(workspace.services(), "result-grid", TEXTS.get("result"));
    this.filteredTotals = new TotalsBar(workspace.services(), "filtered-totals");
    this.placeholder = new ResultPlaceholder(workspace);
    this.adder = workspace.services().tasks().newWorker();
    TotalsBar totals = new TotalsBar(workspace.services(), "totals");

    grid.leading().add(totals);
    grid.leading().addAll(tools);
    grid.addToNarrowingBar(filteredTotals);
    grid.setEmptyText(TEXTS.get("nothingFound"));
    getChildren().addAll(grid, placeholder);

    ResultModel results = workspace.results();
    dimWhile(totals, results.pictureCurrentProperty().not());
    dimWhile(grid.getCenter(), results.stateProperty().map(ResultState.Pending.class::isInstance));
    totals.show(results.totalsProperty().get());
    results.totalsProperty().addListener((property, old, figures) -> totals.show(figures));
    grid.model().viewProperty().addListener((property, old, view) -> addUp(view));
    grid.currentRowProperty()
        .addListener((property, old, row) -> workspace.focus().rowProperty().set(row.intValue()));
  }

  /**
   * Marks figures as outdated, but only after a moment, so that a quick change does not flicker.
   */
  private static void dimWhile(Node node, ObservableValue<Boolean> outdated) {
    BooleanProperty waiting = new SimpleBooleanProperty();
    PauseTransition moment = new PauseTransition(javafx.util.Duration.millis(400));
    moment.setOnFinished(event -> node.setOpacity(0.5));
    waiting.addListener(
        (property, was, is) -> {
          node.setOpacity(1);
          moment.stop();
          if (is) {
            moment.play();
          }
        });
    waiting.bind(outdated);
    // A binding holds its listeners weakly.
    node.getProperties().put(ResultPage.class, waiting);
  }

  GridView grid() {
    return grid;
  }

  /** While a result is pending, the last one stays in view, so that the grid does not flicker. */
  void show(ResultState state) {
    Optional<SettingIssue> asked = state.question();
    if (state instanceof ResultState.Done done) {
      Outcome outcome = done.result().outcome();
      shown = outcome;
      grid.show(outcome.table(), new RowMarks.Shades(outcome::shadeOf), outcome.minorColumns());
    } else if (state instanceof ResultState.Refused refused) {
      forget();
      placeholder.explain(refused.refusal());
    } else if (shown == null) {
      placeholder.showWorking();
    }
    grid.setVisible(shown != null);
    placeholder.setVisible(shown == null && asked.isEmpty());
    if (question != null) {
      question.setVisible(asked.isPresent());
    }
    asked.ifPresent(issue -> question().ask(issue));
  }

  private QuestionPage question() {
    if (question == null) {
      question = new QuestionPage(workspace);
      getChildren().add(question);
    }
    return question;
  }

  /** Lets go of the result, which may be large. */
  void forget() {
    shown = null;
    grid.show(null);
  }

  private void addUp(GridModel.View view) {
    adder.cancel();
    filteredTotals.show(Totals.NONE);
    Outcome outcome = shown;
    int[] rows = view.rows();
    if (outcome != null
        && rows != null
        && view.query().narrows()
        && view.table() == outcome.table()) {
      adder.start(
          TEXTS.get("adding"),
          progress -> outcome.totalsOf(rows, progress),
          filteredTotals::show,
          workspace.services().messages()::refuse);
    }
  }
}
